package dev.repscope.settings;

import static java.util.stream.Collectors.joining;

import dev.repscope.event.ActorClass;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks the targets of class and member settings against the classes that a match turned out to have. */
record ClassTargets(List<ClassAssignment> assignments, Collection<ActorClass> classes) {
    private static final int NAMES_SHOWN = 3;

    /** Refuses an option whose pattern matches nothing. */
    void requireMatches() {
        for (ClassAssignment given : assignments) {
            if (given.origin().layer() == Origin.Layer.COMMAND_LINE && matchesNothing(given)) {
                String kind = given.isForMember() ? "member that takes " + given.text() : "class";
                throw new InputException(
                        given.origin().label() + ": \"" + given.target() + "\" matches no " + kind + nearest(given));
            }
        }
    }

    Stream<SettingWarning> notes() {
return Stream.concat(unmatchedInFiles(), ambiguous());
    }

    /** One ini serves a whole project, so what this match lacks gets one note a file. */
    private Stream<SettingWarning> unmatchedInFiles() {
        Map<String, List<ClassAssignment>> byFile = new LinkedHashMap<>();
        for (ClassAssignment given : assignments) {
            if (given.origin().isFile() && matchesNothing(given)) {
                byFile.computeIfAbsent(given.origin().file(), file -> new ArrayList<>())
                        .add(given);
            }
        }
        return byFile.values().stream().map(unmatched -> {
            ClassAssignment first = unmatched.get(0);
            List<String> targets =
                    unmatched.stream().map(ClassAssignment::target).distinct().toList();
            String names = targets.stream().limit(NAMES_SHOWN).collect(joining(", "))
                    + (targets.size() > NAMES_SHOWN ? " and " + (targets.size() - NAMES_SHOWN) + " more" : "");
            return note(
                    first,
                    "Unused, since this match has no such class or member: " + names
                            + (targets.size() == 1 ? nearest(first) : ""));
        });
    }

    /** A game may have both a C++ class Weapon and a Blueprint Weapon_C, and either spelling names both. */
    private Stream<SettingWarning> ambiguous() {
        return assignments.stream()
                .filter(given -> !given.isForMember() && !given.target().contains("*"))
                .flatMap(given -> {
                    List<String> named = classes.stream()
                            .map(ActorClass::name)
                            .filter(name -> Wildcard.namesClass(given.target(), name))
                            .toList();
                    return named.size() < 2
                            ? Stream.empty()
                            : Stream.of(note(
                                    given,
                                    given.text() + " reaches both " + String.join(" and ", named)
                                            + ". A Blueprint alone is named as in Weapon_C*"));
                });
    }

    private boolean matchesNothing(ClassAssignment given) {
        return classes.stream().noneMatch(given::reaches);
    }

    private String nearest(ClassAssignment given) {
        return Names.suggestion(
                given.target(),
                classes.stream().flatMap(given::candidateTargets).distinct().toList());
    }

    private static SettingWarning note(ClassAssignment about, String sentence) {
        return new SettingWarning(
                SettingWarning.Kind.NOTE, about.name(), about.origin().label(), sentence);
    }
}
