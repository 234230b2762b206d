package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.fleet.FleetRunner;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code repscope} program. */
@Command(
        name = "repscope",
        description = "Records an Unreal Engine match and replays it through a model of server replication.",
        synopsisSubcommandLabel = "COMMAND")
public final class RepScope {
    /** In the order in which {@code --help} lists them. */
    private static final List<Class<? extends Subcommand>> COMMANDS = List.of(
            DemoCommand.class,
            AnalyzeCommand.class,
            RecordCommand.class,
            GenerateCommand.class,
            InfoCommand.class,
            ExportCommand.class,
            WhyCommand.class,
            CompareCommand.class,
            SweepCommand.class,
            TuneCommand.class,
            CheckCommand.class,
            FleetCommand.class,
            SettingsCommand.class,
            CompletionCommand.class);

    /** What a shell reports after Ctrl-C. */
    private static final int INTERRUPTED = 130;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private RepScope() {}

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        OutputStream out = new StandardOutput();
        OutputStream err = new FileOutputStream(FileDescriptor.err);
        Terminal terminal = new Terminal(System.in, out, err, Screen.charset(), Screen.showsErrors());
        System.exit(run(WindowsArguments.restore(args), terminal));
    }

    /** Runs one command in this process, and returns its exit code. */
    public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
        return run(args, new Terminal(in, out, err, UTF_8, false));
    }

    /** Runs {@code fleet} with these arguments on a cluster, and returns its exit code. */
    public static int fleet(String[] args, FleetRunner cluster) {
        System.setProperty("java.awt.headless", "true");
        Terminal terminal = new Terminal(System.in, System.out, System.err, UTF_8, false);
        return run(ArrayUtils.addFirst(args, "fleet"), List.of(new FleetCommand(cluster)), terminal);
    }

    /** The whole tree of commands. */
    static CommandLine commandLine() {
        return commandLine(COMMANDS);
    }

    private static int run(String[] args, Terminal terminal) {
        return run(args, commandsFor(args), terminal);
    }

    private static int run(String[] args, List<?> commands, Terminal terminal) {
        try {
            return execute(commandLine(commands).parseArgs(args), terminal).number();
        } catch (IOException | RuntimeException | Error fault) {
            return OnInterrupt.hasHappened()
                    ? INTERRUPTED
                    : Faults.report(fault, terminal).number();
        }
    }

    private static ExitCode execute(ParseResult parsed, Terminal terminal) throws IOException {
        ParseResult named = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.isVersionHelpRequested()) {
            terminal.println("repscope " + Faults.version());
            return ExitCode.DONE;
        }
        boolean wantsHelp = parsed.isUsageHelpRequested() || named.isUsageHelpRequested();
        if (!wantsHelp && named.commandSpec().userObject() instanceof Subcommand command) {
            return command.run(terminal);
        }
        Usage.of(named.commandSpec()).lines().forEach(wantsHelp ? terminal::println : terminal::note);
        return wantsHelp ? ExitCode.DONE : ExitCode.UNUSABLE_INPUT;
    }

    /** Reflecting on a command takes time at start-up, so a run sets up only the one that it names. */
    private static List<Class<? extends Subcommand>> commandsFor(String[] args) {
        for (Class<? extends Subcommand> command : COMMANDS) {
            if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    /** Each is a {@link Subcommand}, or the class of one. */
    private static CommandLine commandLine(List<?> commands) {
        CommandLine root = new CommandLine(new RepScope());
        commands.forEach(root::addSubcommand);
        return root.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    }
}
