#include "ui/prop_editor/socket_panel.hpp"

#include "model/piece_edits.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace upstage::prop_editor {
namespace {

/// Returns the first row if the list lacks the text.
int rowOf(const QStringList& list, const QString& text) {
    return std::max(0, static_cast<int>(list.indexOf(text)));
}

} // namespace

SocketPanel::SocketPanel(PropSession& session, PreviewLevel& preview)
    : ModePanel(session), tool_(session, preview) {
    addSockets();
    addFields();
    addPartner(preview);
    addTakenPart(preview);
    addOrder();
}

void SocketPanel::addPartner(PreviewLevel& preview) {
    const auto props = [this] {
        QStringList references{tr("A stick")};
        if (const Document* document = session().document()) {
            for (const PropSet& set : document->level().propSets) {
                for (const Prop& prop : set.props) {
                    references << set.key + u'/' + prop.name;
                }
            }
        }
        return references;
    };
    QComboBox* propField = form().choice(
        tr("Try with"), props, [props, &preview] { return rowOf(props(), preview.partner().prop); },
        [props, &preview](int index) {
            preview.setPartner({index > 0 ? props().value(index) : QString()});
        });
    addField("partner", propField, [this] { return hasSocket(); });
    const auto hasPartner = [this, &preview] {
        return hasSocket() && preview.partnerProp() != nullptr;
    };
    const auto animations = [&preview] {
        return QStringList{tr("Its default")} + namesOf(preview.partnerProp()->animations);
    };
    QComboBox* animationField = form().choice(
        tr("Which plays"), animations,
        [animations, &preview] { return rowOf(animations(), preview.partner().animation); },
        [animations, &preview](int index) {
            preview.setPartner({preview.partner().prop,
                                index > 0 ? animations().value(index) : QString(),
                                preview.partner().flipX});
        });
    addField("partnerAnimation", animationField, hasPartner);
    QCheckBox* flipField = form().check(
        tr("Faces the holder"), [&preview] { return preview.partner().flipX; },
        [&preview](bool flipX) {
            preview.setPartner({preview.partner().prop, preview.partner().animation, flipX});
        });
    addWideField("partnerFlip", flipField, hasPartner);
}

/// Each choice is one part of the partner, in one of the other sockets.
void SocketPanel::addTakenPart(PreviewLevel& preview) {
    const auto choices = [this, &preview] {
        QList<std::pair<QString, QString>> pairs{{}};
        if (!socket().takes.isEmpty()) {
            pairs.emplace_back(socket().from, socket().takes);
        }
        const Prop* partner = preview.partnerProp();
        for (const PropSocket& other : session().prop().sockets) {
            if (partner == nullptr || other.name == socket().name || !other.takes.isEmpty()) {
                continue;
            }
            for (const PropPart& part : partner->parts) {
                if (!pairs.contains(std::pair(other.name, pieceName(part)))) {
                    pairs.emplace_back(other.name, pieceName(part));
                }
            }
        }
        return pairs;
    };
    const auto texts = [choices] {
        QStringList all;
        for (const auto& [from, part] : choices()) {
            all << (part.isEmpty() ? tr("A whole object") : tr("%1, from %2").arg(part, from));
        }
        return all;
    };
    QComboBox* field = form().choice(
        tr("Holds"), texts, [this] { return socket().takes.isEmpty() ? 0 : 1; },
        [this, choices](int index) {
            const std::pair<QString, QString> chosen = choices().value(index);
            session().change(tr("Change What a Socket Holds"), [&](Prop& prop) {
                setTakenPart(prop, session().current().socket, chosen.first, chosen.second);
            });
        });
    field->setToolTip(tr("In a grapple, a socket can take one part of the other character, such as "
                         "an arm, to its own place in the order."));
    addField("takenPart", field, [this, choices] { return hasSocket() && choices().size() > 1; });
}

void SocketPanel::addSockets() {
    QComboBox* socketField = form().choice(
        tr("Socket"), [this] { return namesOf(session().prop().sockets); },
        [this] { return session().current().socket; },
        [this](int index) { session().setCurrent(&CurrentItems::socket, index); });
    addField("socket", socketField, [this] { return hasSocket(); });
    const auto add = [this] {
        const QPoint middle = session().appearance().bounds.center();
        session().change(tr("Add Socket"), [&](Prop& prop) {
            addSocket(prop, {middle.x(), -middle.y(), 0});
        });
        session().setCurrent(&CurrentItems::socket,
                             static_cast<int>(session().prop().sockets.size()) - 1);
    };
    const auto remove = [this] {
        session().change(tr("Remove Socket"),
                         [&](Prop& prop) { removeSocket(prop, session().current().socket); });
    };
    addButtons({{"addSocket", tr("Add Socket"), add},
                {"removeSocket", tr("Remove"), remove, [this] { return hasSocket(); }}});
}

void SocketPanel::addFields() {
    const auto hasCurrent = [this] { return hasSocket(); };
    QLineEdit* socketNameField = form().text(
        tr("Name"), [this] { return socket().name; },
        [this](const QString& name) { session().renameSocket(name.trimmed()); });
    addField("socketName", socketNameField, hasCurrent);
    QComboBox* partField = form().choice(
        tr("Sorts with"), [this] { return partNames(); },
        [this] {
            return static_cast<int>(indexByName(session().prop().parts, socket().part).value_or(0));
        },
        [this](int part) {
            session().change(tr("Change How a Socket Sorts"), [&](Prop& prop) {
                prop.sockets[session().current().socket].part = prop.parts[part].name;
            });
        });
    addField("socketPart", partField, [this] {
        return hasSocket() && socket().takes.isEmpty() && session().prop().parts.size() > 1;
    });
    const auto addAxis = [&](const char* name, const QString& label, int Vec3::*axis) {
        const auto set = [this, name, axis](int value) {
            Vec3 at = socketAt();
            at.*axis = value;
            const auto place = [&](Prop& prop) {
                if (hasSocket()) {
                    placeSocket(prop, session().frameIn(prop), session().current().socket, at);
                }
            };
            session().change(tr("Move Socket"), place, name);
        };
        QSpinBox* field = form().number(
            label, -sortcore::maxExtent, sortcore::maxExtent,
            [this, axis] { return socketAt().*axis; }, set);
        addField(name, field, [this] { return hasSocket() && socket().takes.isEmpty(); });
    };
    addAxis("socketX", tr("x, right"), &Vec3::x);
    addAxis("socketY", tr("y, up"), &Vec3::y);
    addAxis("socketZ", tr("z, away"), &Vec3::z);
}

void SocketPanel::addOrder() {
    form().addHeading(tr("Order, back to front"));
    QComboBox* facingField = form().choice(
        tr("Facing"),
        [] {
            return QStringList{tr("As drawn"), tr("Flipped")};
        },
        [this] { return session().current().flipped ? 1 : 0; },
        [this](int facing) { session().setFlipped(facing == 1); });
    addField("facing", facingField);
    QListWidget* orderField = form().list(
        tr("Order"), [this] { return order(); }, [this] { return chosenRow(); },
        [this](int row) { chosen_ = order().value(row); });
    addWideField("order", orderField);
    addButtons(
        {{"orderBack", tr("Back"), [this] { moveChosen(-1); }, [this] { return chosenRow() > 0; }},
         {"orderForward", tr("Forward"), [this] { moveChosen(1); },
          [this] { return chosenRow() + 1 < order().size(); }}});
    const auto reset = [this] {
        session().change(tr("Reset Sockets and Order"), [this](Prop& prop) {
            if (AnimationFrame* frame = session().frameIn(prop)) {
                frame->sockets.clear();
                frame->order = {};
            } else {
                prop.order = {};
            }
        });
    };
    addButtons({{"resetOrder", tr("Reset"), reset, [this] {
                     const AnimationFrame frame = session().frame();
                     return session().animation() != nullptr
                                ? !frame.sockets.empty() || frame.order != StatedOrder{}
                                : session().prop().order != StatedOrder{};
                 }}});
    addNote([this] {
        return session().animation() != nullptr
                   ? tr("You are setting positions and order for frame %1 only. Choose Still under "
                        "the picture to set them for all frames.")
                         .arg(session().current().frame + 1)
                   : QString();
    });
}

PropSocket SocketPanel::socket() const {
    return hasSocket() ? session().prop().sockets[session().current().socket] : PropSocket{};
}

Vec3 SocketPanel::socketAt() const {
    return hasSocket() ? session().prop().socketAt(session().current().socket, session().frame())
                       : Vec3{};
}

QStringList SocketPanel::order() const {
    return session().prop().orderOf(session().frame(), session().current().flipped);
}

int SocketPanel::chosenRow() const {
    const QStringList names = order();
    return rowOf(names, names.contains(chosen_) ? chosen_ : socket().name);
}

void SocketPanel::moveChosen(int rows) {
    const int from = chosenRow();
    chosen_ = order().value(from);
    session().change(tr("Change Order"), [&](Prop& prop) {
        movePiece(prop, session().frameIn(prop), session().current().flipped, from, from + rows);
    });
}

} // namespace upstage::prop_editor
