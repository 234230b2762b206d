package dev.repscope.report.selection;

import dev.repscope.report.page.SelectionLink;
import dev.repscope.report.page.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the players, classes, actors and moments that a sentence names, and makes links of them. */
final class Mentions {
    /** Moments have two decimals. A length of time may too, but follows other words. */
    private static final Pattern MOMENT = Pattern.compile(
            "(?<=\\b(?:[Aa]t|[Ff]rom|[Ss]ince|[Uu]ntil) )(\\d+\\.\\d\\d) s\\b(?: to (\\d+\\.\\d\\d) s\\b)?");

    /** Where a name cannot end: inside a word, or inside a number such as 50.4%. */
    private static final Pattern GOES_ON = Pattern.compile("[\\p{L}\\p{N}_%]|[.,]\\d");

    private final Map<String, Supplier<Span>> byName = new HashMap<>();
    private final Set<Span> players;
    private final int longestName;

    /** A name that several actors have is no link. A player's name outranks a class's, and that an actor's. */
    Mentions(List<Span> players, List<Span> classes, List<String> actorNames, IntFunction<Span> actors) {
        // A match has up to 100,000 actors, of which its findings name a few.
        IntStream.range(0, actorNames.size()).forEach(index -> {
            String name = actorNames.get(index);
            byName.merge(name, () -> actors.apply(index), (one, other) -> () -> new Span(name));
        });
        Stream.concat(classes.stream(), players.stream()).forEach(span -> byName.put(span.text(), () -> span));

        this.players = Set.copyOf(players);
        this.longestName =
                byName.keySet().stream().mapToInt(String::length).max().orElse(0);
    }

    /** A moment's link also selects the player, if the sentence names just one. */
    List<Span> in(String sentence) {
        List<Span> spans = new ArrayList<>();
        List<Integer> moments = new ArrayList<>();
        Matcher moment = MOMENT.matcher(sentence).useTransparentBounds(true);
        int plainFrom = 0;
        int at = 0;
        while (at < sentence.length()) {
            boolean isMoment = moment.region(at, sentence.length()).lookingAt();
            Span found = isMoment ? spanOf(moment) : nameAt(sentence, at);
            if (found == null) {
                at++;
                continue;
            }
            spans.add(new Span(sentence.substring(plainFrom, at)));
            if (isMoment) {
                moments.add(spans.size());
            }
            spans.add(found);
            at += found.text().length();
            plainFrom = at;
        }
        spans.add(new Span(sentence.substring(plainFrom)));
        List<Span> named = spans.stream().filter(players::contains).distinct().toList();
        if (named.size() == 1) {
            moments.forEach(place -> spans.set(place, withPlayer(spans.get(place), named.get(0))));
        }
        return spans;
    }

    /** The longest known name that stands whole at {@code start}, if any. */
    private @Nullable Span nameAt(String sentence, int start) {
        if (start > 0 && GOES_ON.matcher(sentence).region(start - 1, start).matches()) {
            return null;
        }
        Matcher goesOn = GOES_ON.matcher(sentence);
        for (int end = Math.min(sentence.length(), start + longestName); end > start; end--) {
            if (!goesOn.region(end, sentence.length()).lookingAt()) {
                String name = sentence.substring(start, end);
                Supplier<Span> span = byName.get(name);
                if (span != null && name.codePoints().anyMatch(Character::isLetter)) {
                    return span.get();
                }
            }
        }
        return null;
    }

    private static Span spanOf(Matcher moment) {
        double fromSeconds = Double.parseDouble(moment.group(1));
        double toSeconds = moment.group(2) == null ? fromSeconds : Double.parseDouble(moment.group(2));
        return new Span(moment.group(), SelectionLink.toStretch(fromSeconds, toSeconds));
    }

    private static Span withPlayer(Span moment, Span player) {
        return new Span(
                moment.text(), Objects.requireNonNull(player.link()).and(Objects.requireNonNull(moment.link())));
    }
}
