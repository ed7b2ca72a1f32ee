package dev.fovea.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import picocli.AutoComplete.GenerateCompletion;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code fovea} command: picks a subcommand, and turns whatever goes wrong into one line and an exit status. */
@Command(
        name = "fovea",
        description = "Learns objects from a few photos and finds them in cluttered scenes.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        footerHeading = "%nExample:%n",
        footer = {"  fovea train photos -o things.fovea", "  fovea detect things.fovea scene.jpg --draw found"})
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            TrainCommand.class,
            AddCommand.class,
            RemoveCommand.class,
            IdentifyCommand.class,
            DetectCommand.class,
            FilterCommand.class,
            EvalCommand.class,
            InfoCommand.class,
            Completion.class,
            HelpCommand.class);

    private Main() {}

    public static void main(String[] args) {
        // The launcher's quick start turns off the compiler that the Vector API needs.
        if (!Boolean.getBoolean("fovea.quick")) {
            VectorModule.load();
        }
        // The launcher asks the shell, since Java cannot tell whether standard error is a terminal.
        System.exit(run(
                args,
                new Console(
                        new FileInputStream(FileDescriptor.in),
                        new FileOutputStream(FileDescriptor.out),
                        new FileOutputStream(FileDescriptor.err),
                        Boolean.getBoolean("fovea.terminal"))));
    }

    /** Runs a command line on some streams, and returns its exit status. */
    public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
        return run(args, new Console(in, out, err, false));
    }

    private static int run(String[] args, Console console) {
        try {
            CommandLine parser = parser(args, console);
            if (args.length == 0) {
                parser.usage(parser.getErr());
                return Subcommand.WRONG_USAGE;
            }
            return parser.execute(args);
        } catch (OutOfMemoryError e) {
            return fail(e, console);
        } finally {
            console.clearProgress();
        }
    }

    private static CommandLine parser(String[] args, Console console) {
        CommandLine parser = new CommandLine(new Main());
        for (Class<?> command : needed(args)) {
            CommandLine child = new CommandLine(command);
            if (child.getCommand() instanceof Subcommand subcommand) {
                subcommand.attach(console);
            }
            parser.addSubcommand(child);
        }
        Converters.register(parser);
        return parser.setExpandAtFiles(false)
                .setOut(console.outWriter())
                .setErr(console.errWriter())
                .setParameterExceptionHandler((e, unused) -> wrongUsage(e, console))
                .setExecutionExceptionHandler((e, command, parsed) -> fail(e, console));
    }

    /** Reading a command's annotations is much of the start-up time, so the others are left out when possible. */
    private static List<Class<?>> needed(String[] args) {
        for (Class<?> command : COMMANDS) {
            if (args.length > 0
                    && Subcommand.class.isAssignableFrom(command)
                    && command.getAnnotation(Command.class).name().equals(args[0])) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    private static int wrongUsage(ParameterException e, Console console) {
        String message = e.getMessage();
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            boolean atTop = e.getCommandLine().getParent() == null;
            String kind = unmatched.isUnknownOption() ? "unknown option" : atTop ? "unknown command" : "extra argument";
            message = kind + " '" + unmatched.getUnmatched().getFirst() + "'";
        }
        console.error(message + " (see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help')");
        return Subcommand.WRONG_USAGE;
    }

    private static int fail(Throwable failure, Console console) {
        if (failure instanceof Console.ReaderGone) {
            return Subcommand.DONE;
        }
        if (Boolean.getBoolean("fovea.debug")) {
            failure.printStackTrace(console.errWriter());
        }
        Errors.explain(failure).lines().forEach(console::error);
        return Subcommand.FAILED;
    }

    @Command(
            name = "completion",
            aliases = "generate-completion",
            description = "Prints a script that completes fovea's commands in bash and zsh.",
            footerHeading = "%nExample:%n",
            footer = "  source <(fovea completion)")
    static final class Completion extends GenerateCompletion {}

    static final class Version implements IVersionProvider {
        static String number() {
            return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unreleased");
        }

        @Override
        public String[] getVersion() {
            return new String[] {"fovea " + number()};
        }
    }
}
