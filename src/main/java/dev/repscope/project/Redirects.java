package dev.repscope.project;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.settings.IniText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The renamed classes and modules that the config lists. A Blueprint keeps its parent's old name until it is saved. */
final class Redirects {
    private static final int MAX_RENAMES = 16;
    private static final Pattern LINE = Pattern.compile(
            "(?i)\\s*+\\+?(ClassRedirects|ActiveClassRedirects|PackageRedirects|ActiveGameNameRedirects)\\s*+=");
    private static final Pattern NAME =
            Pattern.compile("(?i)\\b(Old|New)(?:Class|Game)?Name\\s*+=\\s*+\"?([^\",)\\s]++)");

    /** By the folded old name, which is a whole path or a bare name. */
    private final Map<String, String> classes = new HashMap<>();

    private final Map<String, String> packages = new HashMap<>();

    Redirects(List<Path> configFiles, ProjectNotes notes) {
        for (Path file : configFiles) {
            try {
                IniText.read(file).lines().forEach(this::add);
            } catch (InputException e) {
                notes.add(e.getMessage() + ", so its redirects are not read");
            }
        }
    }

    ObjectPath apply(ObjectPath old) {
        ObjectPath path = old;
        for (int i = 0; i < MAX_RENAMES; i++) {
            ObjectPath next = renamed(path);
            if (next == null) {
                break;
            }
            path = next;
        }
        return path;
    }

    private @Nullable ObjectPath renamed(ObjectPath path) {
        String name = classes.getOrDefault(Names.fold(path.toString()), classes.get(Names.fold(path.name())));
        ObjectPath next = name == null
                ? path
                : name.contains(".") ? ObjectPath.parse(name) : new ObjectPath(path.packageName(), name);
        if (next.equals(path)) {
            next = new ObjectPath(
                    packages.getOrDefault(Names.fold(path.packageName()), path.packageName()), path.name());
        }
        return next.equals(path) ? null : next;
    }

    private void add(String line) {
        Matcher key = LINE.matcher(line);
        if (!key.lookingAt()) {
            return;
        }
        Map<String, String> names = new HashMap<>();
        NAME.matcher(line).results().forEach(name -> names.put(Names.fold(name.group(1)), name.group(2)));
        String from = names.get("old");
        String to = names.get("new");
        if (from != null && to != null) {
            if (Names.fold(key.group(1)).contains("class")) {
                classes.put(Names.fold(from), to);
                // A capture may give no module.
                classes.putIfAbsent(Names.fold(from.replaceFirst("(?i)^/Script/\\w++", ObjectPath.SCRIPT)), to);
            } else {
                packages.put(Names.fold(asPackage(from)), asPackage(to));
            }
        }
    }

    private static String asPackage(String name) {
        return name.startsWith("/") ? name : ObjectPath.SCRIPT + name;
    }
}
