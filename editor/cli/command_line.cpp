#include "cli/commands.hpp"

#include "cli/console.hpp"
#include "export/targets.hpp"
#include "formats/files.hpp"
#include "import/importers.hpp"

namespace upstage {
namespace {

struct Command {
    QString name;
    /// The operands' names, in capitals. An operand that ends in "..." may be repeated.
    QStringList operands;
    QList<QCommandLineOption> required;
    QList<QCommandLineOption> optional;
    QString summary;
    ExitCode (*run)(const Call&);

    QList<QCommandLineOption> options() const { return required + optional; }
};

QString flagOf(const QCommandLineOption& option) {
    const QString name = option.names().constFirst();
    return QStringLiteral("%1%2 %3")
        .arg(name.size() == 1 ? u"-" : u"--", name, option.valueName())
        .trimmed();
}

QCommandLineOption targetOption() {
    QStringList names;
    QStringList purposes;
    for (const ExportTarget& target : exportTargets()) {
        names << target.name;
        purposes << target.purpose;
    }
    purposes.front() = QObject::tr("%1 (the default)").arg(purposes.front());
    QString help = purposes.join(QObject::tr(", or ")) + u'.';
    help.front() = help.front().toUpper();
    return {"target", help, names.join(u'|'), names.front()};
}

std::vector<Command> commands() {
    const auto text = [](const char* words) { return QObject::tr(words); };
    const auto output = [&](const char* value, const char* meaning) {
        return QCommandLineOption({"o", "output"}, text(meaning), value);
    };
    const QCommandLineOption folder =
        output("DIR", "The folder to write to. Without it, the project's exports are written.");
    const QCommandLineOption json("json", text("Print JSON."));
    const QCommandLineOption method(
        "method", text("Sort by graph (the default), by reference point, or each pixel by depth."),
        "graph|point|pixel", "graph");
    return {
        {"sort", {"LEVEL"}, {}, {json}, text("Print the draw order, back to front."), runSort},
        {"check",
         {"LEVEL..."},
         {},
         {json},
         text("List cycles that cost pixels, pin cycles and missing files."),
         runCheck},
        {"explain",
         {"LEVEL", "A", "B"},
         {},
         {json},
         text("Say which of two objects is in front, and why."),
         runExplain},
        {"render",
         {"LEVEL"},
         {output("PNG", "The picture to write.")},
         {method,
          QCommandLineOption("camera", text("Draw this view, with parallax and repeats."),
                             "X,Y,W,H"),
          QCommandLineOption("mark-wrong",
                             text("Mark and count the pixels that differ from a depth test."))},
         text("Draw the level at scale 1 on a transparent background."),
         runRender},
        {"format",
         {"FILE..."},
         {},
         {},
         text("Save levels and prop sets again in the editor's own form."),
         runFormat},
        {"import",
         {"FILE..."},
         {},
         {output("OUT", "NAME.level.json for a map, NAME.props.json for art, or a folder or a "
                        "project for several files. Only a project as FILE needs none."),
          {"auto-depth", text("Find what stands, join its tiles and fit its shapes.")},
          {"graph", text("Sort this layer or group by graph. May be repeated."), "LAYER"},
          {"no-fit", text("Fit no shapes to the props of graph layers.")},
          {"view", text("For voxels: headOn (at first), oblique, isometric or topDown."), "VIEW"},
          {"scale", text("For voxels: pixels for each voxel; 2 at first."), "N"},
          {"whole", text("For voxels: do not divide overhangs into parts.")},
          {"divide", text("For voxels: divide them again, after an import with --whole.")},
          {"force", text("Overwrite files that are in the way.")},
          {"afresh", text("The same, and discard all edits since an earlier import.")}},
         text("Import from %1, or update an earlier import.").arg(importProgramNames()),
         runImport},
        {"fit",
         {"PROPSET"},
         {{"view", text("How the art is drawn: headOn, oblique, isometric or topDown."), "VIEW"}},
         {{"move-origins", text("Also move an origin that is off the footprint onto it.")},
          {"add", text("First add the props of this set whose art it lacks. It may then be new."),
           "PROPSET"}},
         text("Give each prop that has no shape one that is fitted to its art."),
         runFit},
        {"audit",
         {"LEVEL..."},
         {},
         {{"actor",
           text("The object to try at every position that it can reach. Without it, the project's "
                "actors are tried."),
           "ID"},
          json,
          {"html", text("Also write a page with a picture for each finding."), "FILE"},
          {"fixes", text("Try fixes, and list those that help.")},
          {"hold", text("Have the actor carry this object in place of what it has."), "ID"},
          {"empty-handed", text("Have the actor carry nothing.")},
          {"y-sort", text("Find where sorting by reference point would go wrong.")},
          {"every-pixel", text("Try every position, also for an actor over 80 pixels tall.")},
          {"min-pixels", text("The fewest wrong pixels to report; 10 by default."), "N", "10"},
          {"step", text("The highest ledge that the actor walks up."), "N"},
          {"jump", text("How high the actor jumps."), "N"},
          {"threads", text("How many threads to use; one for each core by default."), "N"}},
         text("Find where an object would sort wrongly as it walks and jumps about."),
         runAudit},
        {"export",
         {"LEVEL..."},
         {},
         {folder,
          targetOption(),
          {"strict", text("Write nothing, and exit with 1, if there is a warning.")}},
         text("Write the level with its art and its draw order, for a game."),
         runExport},
        {"gather",
         {"PROJECT"},
         {},
         {{"prefer", text("Where copies differ, all levels get this level's version."), "LEVEL"},
          {"keep-all", text("Where copies differ, each level keeps its own version.")}},
         text("Make a project of the levels below it, and merge their copies of each prop set."),
         runGather},
        {"watch",
         {"LEVEL..."},
         {},
         {folder, targetOption()},
         text("Import and export again whenever a map, its art or a level changes."),
         runWatch},
        {"set-up-git",
         {"PROJECT"},
         {},
         {},
         text("Have git merge the project's files object by object, in this clone."),
         runSetUpGit},
        {"merge",
         {"BASE", "OURS", "THEIRS", "PATH"},
         {},
         {},
         text("Merge two versions of the file PATH into OURS. Git calls this."),
         runMerge}};
}

QString synopsisOf(const Command& command) {
    QStringList words = QStringList{command.name} + command.operands;
    for (const QCommandLineOption& option : command.required) {
        words << flagOf(option);
    }
    for (const QCommandLineOption& option : command.optional) {
        words << u'[' + flagOf(option) + u']';
    }
    return words.join(u' ');
}

QString overview() {
    QString text = QObject::tr(
        "Usage: upstage-cli COMMAND ...\n\nSorts, checks, draws and exports Upstage levels.\n\n");
    for (const Command& command : commands()) {
        text += QStringLiteral("  %1\n      %2\n").arg(synopsisOf(command), command.summary);
    }
    return text +
           QObject::tr(
               "\nWhere several files are taken, NAME.upstage.json stands for all of a project.\n"
               "\n  -h, --help     Show this, or after a command, its options.\n"
               "  -v, --version  Show the version.\n\n"
               "Exit codes: 0 for success, 1 where a command found problems or conflicts,\n"
               "2 for a wrong call or a file that cannot be read or written.\n");
}

QString helpFor(const Command& command) {
    QString text =
        QObject::tr("Usage: upstage-cli %1\n\n%2\n").arg(synopsisOf(command), command.summary);
    for (const QCommandLineOption& option : command.options()) {
        text += QStringLiteral("\n  %1\n      %2\n").arg(flagOf(option), option.description());
    }
    return text;
}

ExitCode run(const Command& command, const QStringList& arguments, QTextStream& out,
             QTextStream& errors) {
    QCommandLineParser parser;
    const QCommandLineOption help(QStringList{"h", "help"});
    parser.addOptions(command.options());
    parser.addOption(help);
    // The parser skips the first argument, which it takes for the program's name. Here it is the
    // command's name.
    if (!parser.parse(arguments)) {
        throw UsageError(parser.errorText());
    }
    if (parser.isSet(help)) {
        out << helpFor(command);
        return Success;
    }
    const QStringList given = parser.positionalArguments();
    const bool takesMany = command.operands.back().endsWith(u"...");
    const QStringList operands = onWindows && takesMany ? withWildcardsExpanded(given) : given;
    if (operands.size() < command.operands.size()) {
        throw UsageError(QObject::tr("%1 is missing")
                             .arg(command.operands[operands.size()].section(u'.', 0, 0)));
    }
    if (operands.size() > command.operands.size() && !takesMany) {
        throw UsageError(
            QObject::tr("“%1” is one argument too many").arg(operands[command.operands.size()]));
    }
    for (const QCommandLineOption& option : command.required) {
        if (parser.value(option).isEmpty()) {
            throw UsageError(QObject::tr("%1 is missing").arg(flagOf(option)));
        }
    }
    return command.run({parser, operands, out, errors});
}

} // namespace

ExitCode runCommandLine(const QStringList& arguments, QTextStream& out, QTextStream& errors) {
    const QString first = arguments.value(0);
    if (first == u"--help" || first == u"-h") {
        out << overview();
        return Success;
    }
    if (first == u"--version" || first == u"-v") {
        out << "upstage-cli " UPSTAGE_VERSION "\n";
        return Success;
    }
    const std::vector<Command> known = commands();
    const auto command = std::ranges::find(known, first, &Command::name);
    if (command == known.end()) {
        errors << (first.isEmpty()
                       ? QString()
                       : QObject::tr("upstage-cli: “%1” is not a command\n\n").arg(first))
               << overview();
        return Failure;
    }
    try {
        return run(*command, arguments, out, errors);
    } catch (const UsageError& error) {
        errors << QObject::tr("upstage-cli: %1\nUsage: upstage-cli %2\n")
                      .arg(QString::fromUtf8(error.what()), synopsisOf(*command));
    } catch (const FileError& error) {
        errors << error.message() << '\n';
    } catch (const std::bad_alloc&) {
        errors << QObject::tr("upstage-cli: there is not enough memory for “%1”\n")
                      .arg(arguments.join(u' '));
    }
    return Failure;
}

} // namespace upstage
