upstage_library(kit upstage_scene Qt6::Widgets Qt6::Svg)
target_precompile_headers(upstage_kit PRIVATE
  <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QFormLayout> <QKeyEvent>
  <QLabel> <QListView> <QPainter> <QSet> <QUndoStack> <algorithm> <functional> <map> <variant>)
file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(upstage_kit icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})

file(GLOB ready CONFIGURE_DEPENDS prop_editor/*.cpp)
if(ready)
  upstage_library(prop_editor upstage_kit)
  target_precompile_headers(upstage_prop_editor REUSE_FROM upstage_kit)
endif()
