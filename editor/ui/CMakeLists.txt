upstage_library(kit upstage_model Qt6::Widgets Qt6::Svg Qt6::Concurrent)
target_precompile_headers(upstage_kit PRIVATE
  <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QFormLayout> <QKeyEvent>
  <QLabel> <QListView> <QPainter> <QSet> <QUndoStack> <algorithm> <functional> <map> <variant>)
file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(upstage_kit icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})

upstage_library(slicing upstage_kit upstage_authoring)
upstage_library(prop_editor upstage_slicing upstage_collision upstage_problems)
upstage_library(session upstage_kit upstage_walk upstage_audit upstage_project)
upstage_library(tools upstage_session)
upstage_library(canvas upstage_tools)
upstage_library(docks upstage_canvas)
upstage_library(dialogs upstage_docks)
upstage_library(window upstage_dialogs upstage_prop_editor)
foreach(library slicing prop_editor session tools canvas docks dialogs window)
  target_precompile_headers(upstage_${library} REUSE_FROM upstage_kit)
endforeach()
