#include "ui/prop_editor/animation_panel.hpp"

#include "formats/files.hpp"
#include "scene/art_picture.hpp"
#include "ui/prop_editor/png_chooser.hpp"
#include "ui/slicing/slice_dialog.hpp"

#include <sortcore/directions.hpp>

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>

namespace upstage::prop_editor {
namespace {

QString describeDirection(const QString& name) {
    const std::string text = name.toStdString();
    const auto split = sortcore::splitDirection(text);
    if (!split) {
        return {};
    }
    const std::array words{ModePanel::tr("down and left"),
                           ModePanel::tr("down"),
                           ModePanel::tr("down and right"),
                           ModePanel::tr("left"),
                           QString(),
                           ModePanel::tr("right"),
                           ModePanel::tr("up and left"),
                           ModePanel::tr("up"),
                           ModePanel::tr("up and right")};
    return ModePanel::tr("By its name, this is “%1” facing %2.")
        .arg(QString::fromUtf8(split->action),
             words[3 * (split->direction.z + 1) + split->direction.x + 1]);
}

} // namespace

AnimationPanel::AnimationPanel(PropSession& session, PreviewLevel& preview)
    : ModePanel(session), tool_(session, preview) {
    QListWidget* animationsField = form().list(
        tr("Animations"), [&session] { return namesOf(session.prop().animations); },
        [&session] { return session.current().animation; },
        [&session](int index) { session.setCurrent(&CurrentItems::animation, index); });
    addWideField("animations", animationsField);
    const auto remove = [this, &session] {
        change(tr("Remove Animation"), [&](Prop& prop, Animation& /*animation*/) {
            removeAnimation(prop, session.current().animation);
        });
    };
    addButtons({{"addAnimation", tr("From a Sheet…"), [this] { askForSheet(); }},
                {"removeAnimation", tr("Remove"), remove, [this] { return hasAnimation(); }}});
    addAnimationFields();
    addFrameFields();
}

void AnimationPanel::addAnimationFields() {
    const auto hasCurrent = [this] { return hasAnimation(); };
    const auto name = [this] { return hasAnimation() ? session().animation()->name : QString(); };
    const auto rename = [this](const QString& to) { session().renameAnimation(to.trimmed()); };
    const auto makeDefault = [this](bool plays) {
        change(tr("Change Default Animation"), [&](Prop& prop, Animation& animation) {
            prop.defaultAnimation = plays ? animation.name : QString();
        });
    };
    QLineEdit* animationNameField = form().text(tr("Name"), name, rename);
    addField("animationName", animationNameField, hasCurrent);
    QCheckBox* defaultAnimationField = form().check(
        tr("Plays by default"),
        [this, name] { return session().prop().defaultAnimation == name(); }, makeDefault);
    addWideField("defaultAnimation", defaultAnimationField, hasCurrent);
    QCheckBox* onceField = form().check(
        tr("Plays once"), [this] { return session().animation()->once; },
        [this](bool once) {
            change(tr("Change Looping"),
                   [&](Prop& /*prop*/, Animation& animation) { animation.once = once; });
        });
    addWideField("once", onceField, hasCurrent);
    addNote([name] { return describeDirection(name()); })->setObjectName("direction");
}

void AnimationPanel::addFrameFields() {
    const auto hasCurrent = [this] { return hasAnimation(); };
    const auto setDuration = [this](int milliseconds) {
        const auto edit = [&](Prop& /*prop*/, Animation& animation) {
            animation.frames[session().current().frame].milliseconds = milliseconds;
        };
        change(tr("Change Duration"), edit, "duration");
    };
    const auto copyDurationToAll = [this] {
        change(tr("Change Duration"), [this](Prop& /*prop*/, Animation& animation) {
            for (AnimationFrame& frame : animation.frames) {
                frame.milliseconds = session().frame().milliseconds;
            }
        });
    };
    const auto duplicate = [this] {
        change(tr("Duplicate Frame"), [this](Prop& /*prop*/, Animation& animation) {
            animation.frames.insert(animation.frames.begin() + session().current().frame,
                                    session().frame());
        });
    };
    const auto remove = [this] {
        change(tr("Remove Frame"), [this](Prop& /*prop*/, Animation& animation) {
            animation.frames.erase(animation.frames.begin() + session().current().frame);
        });
    };
    form().addHeading(tr("This frame"));
    QSpinBox* duration = form().number(
        tr("Duration"), 1, longestFrameTime, [this] { return session().frame().milliseconds; },
        setDuration);
    duration->setSuffix(tr(" ms"));
    duration->setSingleStep(10);
    form().enableWhen(duration, hasCurrent);
    addField("duration", duration);
    addButtons({{"spreadDuration", tr("Use for All Frames"), copyDurationToAll, hasCurrent}});
    addButtons({{"duplicateFrame", tr("Duplicate"), duplicate, hasCurrent},
                {"removeFrame", tr("Remove"), remove,
                 [this] { return hasAnimation() && session().animation()->frames.size() > 1; }}});
}

void AnimationPanel::askForSheet() {
    const Art art = session().prop().parts.front().art;
    const ArtPicture unadjusted = pictureOf(
        {.image = art.image, .region = art.region, .pieces = art.pieces}, session().images());
    const QSize still = art.region ? art.region->size() : unadjusted.image.size();
    auto* dialog = new SliceDialog(this, {}, true);
    const auto useSheet = [=, this](const QString& path) {
        if (const ImageCache::Entry sheet = session().images().get(path); !sheet.image.isNull()) {
            dialog->showSlicing(Slicing::of(path, sheet.image, still));
        } else {
            QMessageBox box(QMessageBox::Warning, tr("Animation from a Sheet"), sheet.error,
                            QMessageBox::Ok, dialog);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
    };
    useSheet(session().imagePath(0));
    connect(dialog->addButton(tr("Another Sheet…")), &QPushButton::clicked, dialog, [=] {
        choosePng(dialog, tr("Choose a Sheet"), QFileInfo(dialog->slicing().path).path(),
                  QFileDialog::AcceptOpen, [=](const QString& path) { useSheet(givenPath(path)); });
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, still, unadjusted] {
        if (session().change(tr("Add Animation"), [&](Prop& prop) {
                addAnimation(prop, dialog->slicing().name, dialog->slicing().run(), still,
                             unadjusted.topLeft);
            })) {
            session().setCurrent(&CurrentItems::animation,
                                 static_cast<int>(session().prop().animations.size()) - 1);
        }
    });
    dialog->open();
}

void AnimationPanel::change(const QString& text, const std::function<void(Prop&, Animation&)>& edit,
                            const QString& mergeKey) {
    if (hasAnimation()) {
        session().change(
            text, [&](Prop& prop) { edit(prop, prop.animations[session().current().animation]); },
            mergeKey);
    }
}

} // namespace upstage::prop_editor
