#include "export/web/web_page.hpp"

namespace upstage {
namespace {

constexpr const char* pageStart = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
%1
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:;
  style-src 'unsafe-inline'; script-src 'unsafe-inline' 'wasm-unsafe-eval'">
<title>%2</title>
<style>
  body { margin: 0; height: 100dvh; display: flex; flex-direction: column; color-scheme: dark;
    background: #1d1d26; color: #e8e8ee; font: 15px system-ui, sans-serif; }
  header, footer { display: flex; align-items: center; gap: 8px 24px; padding: 10px 16px; }
  header { flex-wrap: wrap; }
  h1 { margin: 0 auto 0 0; font-size: 18px; overflow-wrap: anywhere; }
  select { max-width: 15em; padding: 4px; font: inherit; }
  #order label { padding: 6px 12px; border-radius: 6px; cursor: pointer; }
  #order label:has(:checked) { background: #3d5fc4; }
  #frame { flex: 1; min-height: 0; display: flex; align-items: center; justify-content: center;
    overflow: hidden; }
  canvas { background: #334; image-rendering: pixelated; touch-action: none; }
  footer { color: #a8a8b8; font-size: 13px; white-space: nowrap; }
  footer span { overflow: hidden; text-overflow: ellipsis; }
  #properties { flex: 1; text-align: right; }
  #position { flex: none; font-variant-numeric: tabular-nums; }
</style>
<header>
  <h1>%2</h1>
  <label>Play as <select id="cast"><option value="">Nobody (look around)</option></select></label>
  <div id="order" role="radiogroup" aria-label="Order">
    <label><input type="radio" name="order" id="upstage" checked> Upstage</label>
    <label><input type="radio" name="order" id="y-sort"> Y-sort</label>
  </div>
</header>
<main id="frame"><canvas id="canvas"></canvas><noscript>This page needs JavaScript.</noscript></main>
<footer>
  <span>Walk with the arrows, WASD or the pointer. Space jumps. Y switches the order.</span>
  <span id="properties"></span><span id="position" title="x, y, z"></span>
</footer>
<script type="application/json" id="level">
)html";

} // namespace

void writeWebPage(const WebPage& page, const ByteSource& game, const ByteSink& sink) {
    sink(QString(pageStart).arg(QString(webPageSignature), page.title.toHtmlEscaped()).toUtf8());
    // In JSON this sign is only ever inside a string. Escaped, it cannot end the element.
    game([&](QByteArrayView json) { sink(json.toByteArray().replace('<', R"(\u003c)")); });
    sink("</script>\n");
    for (const auto& [file, bytes] : page.images) {
        sink(QStringLiteral(R"(<script type="text/plain" data-file="%1">)")
                 .arg(file.toHtmlEscaped())
                 .toUtf8());
        sink(bytes.toBase64());
        sink("</script>\n");
    }
    sink("<script>\n");
    sink(page.script);
    sink("</script>\n</html>\n");
}

} // namespace upstage
