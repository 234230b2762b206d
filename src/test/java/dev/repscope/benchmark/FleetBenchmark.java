package dev.repscope.benchmark;

import dev.repscope.cli.RepScope;
import dev.repscope.fleet.DiskStore;
import dev.repscope.fleet.FleetFolder;
import dev.repscope.fleet.MatchSummary;
import dev.repscope.fleet.Night;
import dev.repscope.fleet.Regressions;
import dev.repscope.fleet.StoredMatch;
import dev.repscope.scenario.Scenario;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/** Measures the cost of {@code fleet} for docs/performance.md, and its alarms for docs/fleet.md. It needs Linux. */
public final class FleetBenchmark {
    private static final int MATCH_SECONDS = 30;
    private static final int PAIRS = 20;
    private static final int MATCHES_A_NIGHT = 6;
    private static final int DRAWS = 500;
    private static final List<String> JAVA_OPTIONS = List.of(
            "-Xmx128m", "-XX:+UseParallelGC", "-XX:NewRatio=4", "-XX:FreqInlineSize=100", "-XX:InlineSmallCode=1000");

    private final Scratch scratch;
    private final List<String> matches;

    private FleetBenchmark(Scratch scratch) {
        this.scratch = scratch;
        matches = IntStream.rangeClosed(1, 2 * PAIRS * MATCHES_A_NIGHT)
                .mapToObj(this::record)
                .toList();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        try (Scratch scratch = Scratch.create()) {
            FleetBenchmark benchmark = new FleetBenchmark(scratch);
            benchmark.fleet("20 matches", "small", 20);
            benchmark.fleet("200 matches", "all", 200);
            benchmark.fleet("200 matches again, all skipped", "all", 200);
            List<MatchSummary> unchanged = benchmark.fleet("40 more", "all", benchmark.matches.size());
            List<MatchSummary> changed = benchmark.fleet(
                    "24 with Ammo sent to all",
                    "changed",
                    4 * MATCHES_A_NIGHT,
                    "--set",
                    "BP_Weapon.Ammo:Condition=COND_None");
            countAlarms(unchanged);
            countDetections(unchanged, changed);
        }
    }

    /** Runs one command, and prints what its whole process cost. */
    public static final class MeasuredProcess {
        private MeasuredProcess() {}

        public static void main(String[] args) throws IOException {
            OutputStream unread = OutputStream.nullOutputStream();
            int exitCode = RepScope.run(args, System.in, unread, unread);
            double cpuSeconds = ProcessHandle.current()
                            .info()
                            .totalCpuDuration()
                            .orElseThrow()
                            .toMillis()
                    / 1e3;
            String peak = Files.readString(Path.of("/proc/self/status")).replaceFirst("(?s).*VmHWM:\\s*(\\d+).*", "$1");
            System.out.printf(
                    Locale.ROOT,
                    "%.1f s of processor time, %.1f s on the clock, %d MiB resident at most%n",
                    cpuSeconds,
                    ManagementFactory.getRuntimeMXBean().getUptime() / 1e3,
                    Long.parseLong(peak) >> 10);
            System.exit(exitCode);
        }
    }

    private String record(int seed) {
        Path folder = scratch.file("match-" + seed);
        Bench.record(Scenario.ARENA.source(MATCH_SECONDS, seed), folder);
        return folder.toString();
    }

    private List<MatchSummary> fleet(String label, String output, int count, String... options)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("--add-"))
                .forEach(command::add);
        command.addAll(JAVA_OPTIONS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), MeasuredProcess.class.getName(), "fleet"));
        command.addAll(matches.subList(0, count));
        command.addAll(List.of("-o", scratch.file(output).toString()));
        command.addAll(List.of(options));
        System.out.print(label + ": ");
        System.out.flush();
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("the fleet of " + label + " failed");
        }
        FleetFolder folder =
                new FleetFolder(new DiskStore(), scratch.file(output).toString());
        List<MatchSummary> summaries = new ArrayList<>();
        for (StoredMatch match : folder.listed()) {
            summaries.add(folder.read(match));
        }
        return summaries;
    }

    private static void countAlarms(List<MatchSummary> unchanged) {
        long alarms = IntStream.range(0, PAIRS)
                .filter(pair ->
                        raisesAnAlarm(unchanged.subList(2 * pair * MATCHES_A_NIGHT, unchanged.size()), MATCHES_A_NIGHT))
                .count();
        System.out.printf(
                "Unchanged nights of %d, no match used twice: %d of %d pairs raise an alarm%n",
                MATCHES_A_NIGHT, alarms, PAIRS);

        List<MatchSummary> pool = new ArrayList<>(unchanged);
        Random random = new Random(1);
        for (int size : new int[] {3, MATCHES_A_NIGHT, 20, 100}) {
            int draws = size > 20 ? DRAWS / 5 : DRAWS;
            alarms = 0;
            for (int draw = 0; draw < draws; draw++) {
                Collections.shuffle(pool, random);
                alarms += raisesAnAlarm(pool, size) ? 1 : 0;
            }
            System.out.printf(
                    "Unchanged nights of %d, drawn from the same matches: %d of %d pairs%n", size, alarms, draws);
        }
    }

    /** Each changed night meets baselines of other seeds than its own. */
    private static void countDetections(List<MatchSummary> unchanged, List<MatchSummary> changed) {
        int changedNights = changed.size() / MATCHES_A_NIGHT;
        long named = IntStream.range(0, PAIRS)
                .mapToObj(pair -> new Regressions(
                        nightOf(unchanged, changedNights + pair, MATCHES_A_NIGHT),
                        nightOf(changed, pair % changedNights, MATCHES_A_NIGHT)))
                .filter(pair -> pair.worse().stream()
                        .anyMatch(change -> "Ammo".equals(change.indicator().member())))
                .count();
        System.out.printf(
                "Ammo from COND_OwnerOnly to COND_None, nights of %d: named in %d of %d pairs%n",
                MATCHES_A_NIGHT, named, PAIRS);
    }

    private static boolean raisesAnAlarm(List<MatchSummary> pool, int size) {
        return !new Regressions(nightOf(pool, 0, size), nightOf(pool, 1, size))
                .worse()
                .isEmpty();
    }

    private static Night nightOf(List<MatchSummary> pool, int index, int size) {
        Night night = new Night();
        pool.subList(index * size, (index + 1) * size).forEach(summary -> night.add(new StoredMatch("", ""), summary));
        return night;
    }
}
