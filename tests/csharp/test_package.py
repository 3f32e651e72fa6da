"""Looks into the NuGet package."""

import unittest
import zipfile
from xml.etree import ElementTree

import header
from support import BINDING, PACKAGES, ROOT, VERSION


class Package(unittest.TestCase):
    def setUp(self) -> None:
        self.package = zipfile.ZipFile(PACKAGES / f"Upstage.Sortcore.{VERSION}.nupkg")
        self.addCleanup(self.package.close)

    def test_it_has_each_native_library_with_every_function(self) -> None:
        for path, magic in (("runtimes/linux-x64/native/libsortcore.so", b"\x7fELF"),
                            ("runtimes/win-x64/native/sortcore.dll", b"MZ")):
            with self.subTest(path):
                library = self.package.read(path)
                self.assertTrue(library.startswith(magic))
                names = [name for _, name, _ in header.FUNCTIONS]
                self.assertEqual([one for one in names if f"{one}\0".encode() not in library], [])

    def test_it_has_the_licence_and_the_notice(self) -> None:
        for name in ("LICENSE", "NOTICE"):
            self.assertEqual(self.package.read(name), (ROOT / name).read_bytes())

    def test_it_is_for_net_standard_and_needs_no_other_package(self) -> None:
        self.assertCountEqual(
            [name for name in self.package.namelist() if name.startswith("lib/")],
            [f"lib/netstandard2.1/Upstage.Sortcore.{ending}" for ending in ("dll", "xml")])
        manifest = ElementTree.fromstring(self.package.read("Upstage.Sortcore.nuspec"))
        self.assertEqual(manifest.findall(".//{*}dependency"), [])

    def test_packing_left_nothing_among_the_sources(self) -> None:
        self.assertEqual([name for name in ("bin", "obj") if (BINDING / name).exists()], [])
