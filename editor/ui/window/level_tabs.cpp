#include "ui/window/level_tabs.hpp"

#include "ui/kit/plain_text.hpp"
#include "ui/prop_editor/prop_editor.hpp"
#include "ui/prop_editor/shape_gallery.hpp"

namespace upstage {

LevelTabs::LevelTabs(Workspace& workspace) : workspace_(workspace) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    connect(&workspace, &Workspace::added, this, &LevelTabs::addLevel);
    connect(&workspace, &Workspace::closing, this, [this](const OpenLevel* level) {
        Canvas* gone = canvasOf(level);
        const QSignalBlocker quiet(this);
        removeTab(indexOf(gone));
        delete gone;
    });
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        if (Canvas* current = canvasOf(workspace_.current())) {
            setCurrentWidget(current);
            current->setFocus();
        }
        emit titlesChanged();
    });
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (canvas() != nullptr) {
            workspace_.setCurrent(&canvas()->level());
        }
    });
    connect(this, &QTabWidget::tabCloseRequested, this,
            [this](int index) { emit closeRequested(&canvasAt(index)->level()); });
}

Canvas* LevelTabs::canvasOf(const OpenLevel* level) const {
    for (int index = 0; index < count(); ++index) {
        if (&canvasAt(index)->level() == level) {
            return canvasAt(index);
        }
    }
    return nullptr;
}

void LevelTabs::editProp(const QString& reference) {
    if (canvas()->level().document().prop(reference) == nullptr) {
        return;
    }
    // The prop editor belongs to the canvas, so it is destroyed before its level.
    auto* editor = canvas()->findChild<PropEditor*>();
    if (editor == nullptr) {
        editor = new PropEditor(canvas()->level().live(), reference, canvas());
    }
    editor->showProp(reference);
    editor->show();
    editor->raise();
    editor->activateWindow();
}

void LevelTabs::reviewShapes() {
    Canvas* owner = canvas();
    auto* gallery = owner->findChild<ShapeGallery*>();
    if (gallery == nullptr) {
        gallery = new ShapeGallery(owner->level().live(), owner);
        connect(gallery, &ShapeGallery::propOpened, this, [this, owner](const QString& reference) {
            setCurrentWidget(owner);
            editProp(reference);
        });
        connect(&owner->level(), &OpenLevel::walkingChanged, gallery,
                [=] { gallery->setEnabled(!owner->level().walking()); });
    }
    gallery->show();
    gallery->raise();
    gallery->activateWindow();
}

void LevelTabs::addLevel(OpenLevel* level) {
    auto* added = new Canvas(workspace_, *level);
    connect(level, &OpenLevel::stateChanged, added, [this] { showTitles(); });
    connect(added, &Canvas::propOpened, this, &LevelTabs::editProp);
    connect(level, &OpenLevel::walkingChanged, added, [=] {
        if (auto* editor = added->findChild<PropEditor*>()) {
            editor->setEnabled(!level->walking());
        }
    });
    emit canvasAdded(added);
    addTab(added, {});
    showTitles();
}

void LevelTabs::showTitles() {
    for (int index = 0; index < count(); ++index) {
        const OpenLevel& level = canvasAt(index)->level();
        setTabText(index, escapeMnemonics(level.title()) + (level.modified() ? "*" : ""));
        setTabToolTip(index, level.path().isEmpty()
                                 ? QString()
                                 : plainToolTip(QDir::toNativeSeparators(level.path())));
    }
    emit titlesChanged();
}

void LevelTabs::saveSession() {
    QSettings& settings = workspace_.settings();
    settings.remove("session");
    settings.beginWriteArray("session");
    for (int index = 0; index < count(); ++index) {
        settings.setArrayIndex(index);
        settings.setValue("path", canvasAt(index)->level().path());
        settings.setValue("zoom", canvasAt(index)->camera().zoom());
        settings.setValue("centre", canvasAt(index)->camera().centre());
        settings.setValue("current", index == currentIndex());
    }
    settings.endArray();
}

void LevelTabs::restoreSession(const std::function<OpenLevel*(const QString&)>& open) {
    QSettings& settings = workspace_.settings();
    const int saved = settings.value("session/size").toInt();
    OpenLevel* current = nullptr;
    for (int index = 1; index <= saved; ++index) {
        const auto value = [&](const char* key) {
            return settings.value(QStringLiteral("session/%1/%2").arg(index).arg(key));
        };
        const QString path = value("path").toString();
        if (OpenLevel* level = QFileInfo::exists(path) ? open(path) : nullptr) {
            canvasOf(level)->moveCamera([zoom = value("zoom").toDouble(),
                                         centre = value("centre").toPointF()](Camera& camera) {
                camera.setZoom(zoom, {});
                camera.centreOn(centre);
            });
            current = value("current").toBool() ? level : current;
        }
    }
    if (current != nullptr) {
        workspace_.setCurrent(current);
    }
}

} // namespace upstage
