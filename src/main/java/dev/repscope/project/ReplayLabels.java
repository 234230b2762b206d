package dev.repscope.project;

import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.Condition;
import dev.repscope.event.Names;
import dev.repscope.project.ProjectClass.Replicated;
import dev.repscope.project.StructLayouts.Handle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Works out which property each of a replay's members is, or is part of. The replay lists those that were sent, in the
 * order of their handles, labelled only by the innermost name. A label that occurs once on each side is an
 * <em>anchor</em>. Any other member must be one of the handles between the anchors around it.
 */
final class ReplayLabels {
    /** The labels of the engine's own handles, which come first, and which a game's struct often repeats. */
    private static final Set<String> STOCK = Set.of(
            Names.fold("bReplicateMovement bHidden bTearOff bCanBeDamaged RemoteRole Role Owner Instigator AttachParent"
                            + " LocationOffset RelativeScale3D RotationOffset AttachSocket AttachComponent PlayerState"
                            + " Controller Pawn Score StartTime Ping PlayerId")
                    .split(" ", -1));

    private final List<Handle> handles;
    private final List<Property> members;
    private final Map<String, List<Integer>> handlesByLabel = new HashMap<>();

    /** Each member's handle if it is an anchor; else -1. */
    private final int[] anchors;

    /** {@code members} are those of one object: the actor, or one component. */
    ReplayLabels(List<Handle> handles, List<Property> members) {
        this.handles = handles;
        this.members = members;
        for (int i = 0; i < handles.size(); i++) {
            handlesByLabel
                    .computeIfAbsent(Names.fold(handles.get(i).label()), label -> new ArrayList<>())
                    .add(i);
        }
        Map<String, Long> uses = members.stream().collect(Collectors.groupingBy(this::labelOf, Collectors.counting()));
        anchors = members.stream()
                .mapToInt(member -> {
                    List<Integer> same = handlesByLabel.getOrDefault(labelOf(member), List.of());
                    boolean unique = same.size() == 1 && uses.getOrDefault(labelOf(member), 0L) == 1;
                    return unique && !mayBeStock(member, handles.get(same.get(0))) ? same.get(0) : -1;
                })
                .toArray();
    }

    /** The properties that the member at {@code index} could belong to: none if it is the engine's. */
    List<Replicated> ownersOf(int index) {
        if (anchors[index] >= 0) {
            return List.of(handles.get(anchors[index]).property());
        }
        Property member = members.get(index);
        int before = Arrays.stream(anchors, 0, index).filter(at -> at >= 0).reduce(-1, (earlier, later) -> later);
        int after = Arrays.stream(anchors, index, anchors.length)
                .filter(at -> at > before)
                .findFirst()
                .orElse(handles.size());
        String label = labelOf(member);
        List<Handle> between = handles.subList(before + 1, after);
        List<Handle> labelled = between.stream()
                .filter(handle -> handle.label().equalsIgnoreCase(label))
                .filter(handle -> before >= 0 || isRepeat(member) || !mayBeStock(member, handle))
                .toList();
        // Before the first anchor, a member with a strange label may as well be the engine's as an opaque struct's.
        return between.stream()
                .filter(handle -> labelled.contains(handle) || (handle.opaque() && before >= 0))
                .map(Handle::property)
                .distinct()
                .toList();
    }

    /** The importer has given a condition only to those that it knows for the engine's. */
    private boolean mayBeStock(Property member, Handle handle) {
        boolean inStruct = !handle.label().equals(handle.property().name());
        return inStruct && (member.condition() != Condition.NONE || STOCK.contains(labelOf(member)));
    }

    private boolean isRepeat(Property member) {
        return !labelOf(member).equalsIgnoreCase(member.name());
    }

    /** The importer tells repeats apart as {@code Origin}, {@code Origin_2}. */
    private String labelOf(Property member) {
        String name = Names.fold(member.name());
        return handlesByLabel.containsKey(name) ? name : name.replaceFirst("_\\d++$", "");
    }
}
