#pragma once

#include <QStringView>

namespace upstage::ldtk {

/// The keys that the import leaves out without a note.
inline constexpr QStringView harmlessKeys =
    // These describe the file, and how LDtk saves it.
    u"__header__ jsonVersion appBuildId nextUid iid uid dummyWorldIid minifyJson externalLevels "
    u"externalRelPath externalFileChecksum exportTiled exportPng exportLevelBg simplifiedExport "
    u"imageExportMode pngFilePattern backupOnSave backupLimit backupRelPath customCommands flags "
    u"cachedPixelData "
    // These set up LDtk's own window, and what it gives to new items.
    u"tutorialDesc doc identifierStyle levelNamePattern useAutoIdentifier defaultLevelWidth "
    u"defaultLevelHeight defaultEntityWidth defaultEntityHeight defaultPivotX defaultPivotY "
    u"defaultLevelBgColor worldLayout worldGridWidth worldGridHeight savedSelections color "
    u"__smartColor uiColor uiTileRect uiFilterTags tags icon iconTilesetUid intGridValues.tile "
    u"values.tileRect values.tileId values.__tileSrcRect fieldInstances.__tile inactiveOpacity "
    u"hideInList hideFieldsWhenInactive canSelectWhenInactive renderInWorldView useAsyncRender "
    u"guideGridWid guideGridHei requiredTags excludedTags showName hollow fillOpacity "
    u"lineOpacity resizableX resizableY keepAspectRatio minWidth maxWidth minHeight maxHeight "
    u"maxCount maxPerLevel limitScope limitBehavior allowOutOfBounds exportToToc "
    // The levels hold the results of these.
    u"autoRuleGroups autoSourceLayerDefUid autoTilesetDefUid autoTilesKilledByOtherLayerUid "
    u"biomeFieldUid optionalRules seed d fieldDefs levelFields realEditorValues "
    u"tagsSourceEnumUid bgColor bgPos bgPivotX bgPivotY displayOpacity pxOffsetX pxOffsetY "
    u"tilesetDefUid overrideTilesetUid parallaxScaling gridSize tilesetId tileId "
    // These repeat what other keys say.
    u"toc __gridSize embedAtlas __neighbours __worldX __worldY __grid __pivot __cWid __cHei "
    u"__tilesetRelPath __type "
    u"layers.type identifier levelId defUid levelIid layerIid worldIid x y w h worldX worldY "
    u"worldDepth pxWid pxHei __bgColor __bgPos bgRelPath levels.fieldInstances __identifier ";

} // namespace upstage::ldtk
