package sangeo;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Changes a source so that it can run inside a tool, and keeps every line's number. It sends
 * System.exit to the tool, and files to the standard streams. A subclass may add to the source.
 */
class Rewriter extends TreePathScanner<Void, Void> {
    private static final String EXIT_CALL =
            "(java\\.lang\\.)?(System|Runtime\\.getRuntime\\(\\))\\.(exit|halt)";

    private static final class Change {
        final int start;
        final int end;
        final String text;

        Change(int start, int end, String text) {
            this.start = start;
            this.end = end;
            this.text = text;
        }
    }

    final Trees trees;
    final CompilationUnitTree unit;
    private final String source;
    private final String exit;
    private final List<Change> changes = new ArrayList<>();
    private final Map<Tree, String> prefixes = new IdentityHashMap<>();
    private final Map<Tree, String> suffixes = new IdentityHashMap<>();
    private final Map<Tree, String> replacements = new IdentityHashMap<>();

    /** The unit need only be parsed. `exit` names the method that stands for System.exit. */
    Rewriter(Compilation compilation, CompilationUnitTree unit, String exit) {
        this.trees = Trees.instance(compilation.task);
        this.unit = unit;
        this.source = compilation.source;
        this.exit = exit;
    }

    final String rewrite() {
        scan(new TreePath(unit), null);
        changes.sort(Comparator.comparingInt(change -> change.start));
        StringBuilder result = new StringBuilder();
        int at = 0;
        for (Change change : changes) {
            result.append(source, at, change.start).append(change.text);
            for (at = change.start; at < change.end; at++) {
                result.append(source.charAt(at) == '\n' ? "\n" : "");
            }
        }
        return result.append(source, at, source.length()).toString();
    }

    /** Called before each child of the current path that is written, which may yet be wrapped. */
    void prepare(Tree tree) {
    }

    /** For a tree that is still to be scanned. A later wrapping goes inside an earlier one. */
    final void wrap(Tree tree, String prefix, String suffix) {
        prefixes.put(tree, prefixes.getOrDefault(tree, "").concat(prefix));
        suffixes.put(tree, suffix.concat(suffixes.getOrDefault(tree, "")));
    }

    final int startOf(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    final int endOf(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    /** False for what the compiler adds, such as a default constructor. */
    final boolean isWritten(Tree tree) {
        return endOf(tree) > startOf(tree);
    }

    @Override
    public final Void scan(Tree tree, Void unused) {
        if (tree == null || tree instanceof AnnotationTree) {
            return null;
        }
        if (!isWritten(tree)) {
            return super.scan(tree, null);
        }
        redirect(tree);
        if (!replacements.containsKey(tree)) {
            prepare(tree);
        }
        change(startOf(tree), startOf(tree), prefixes.remove(tree));
        if (replacements.containsKey(tree)) {
            change(startOf(tree), endOf(tree), replacements.get(tree));
        } else {
            super.scan(tree, null);
        }
        change(endOf(tree), endOf(tree), suffixes.remove(tree));
        return null;
    }

    private void change(int start, int end, String text) {
        if (text != null) {
            changes.add(new Change(start, end, text));
        }
    }

    private String textOf(Tree tree) {
        return isWritten(tree) ? source.substring(startOf(tree), endOf(tree)) : "";
    }

    private void redirect(Tree tree) {
        if (tree instanceof MethodInvocationTree) {
            Tree called = ((MethodInvocationTree) tree).getMethodSelect();
            String name = textOf(called);
            if ((name.endsWith("exit") || name.endsWith("halt")) && name.replaceAll("\\s", "")
                    .matches(EXIT_CALL)) {
                replacements.put(called, exit);
            } else if (textOf(tree).equals("IO.readln()")) {
                replacements.put(tree, "((java.util.function.Supplier<String>) System.in).get()");
            }
        } else if (tree instanceof NewClassTree) {
            redirectFile((NewClassTree) tree);
        }
    }

    private void redirectFile(NewClassTree creation) {
        Tree first = creation.getArguments().isEmpty() ? null : creation.getArguments().get(0);
        if (first == null) {
            return;
        }
        String stream = textOf(first).endsWith(".err") ? "System.err" : "System.out";
        switch (classOf(creation)) {
            case "FileInputStream":
                replacements.put(creation, "System.in");
                break;
            case "FileReader":
                replacements.put(creation, "new java.io.InputStreamReader(System.in)");
                break;
            case "FileOutputStream":
                replacements.put(creation, stream);
                break;
            case "FileWriter":
                replacements.put(creation, "new java.io.OutputStreamWriter(" + stream + ")");
                break;
            case "Scanner":
                if (first instanceof NewClassTree && classOf((NewClassTree) first).equals("File")) {
                    replacements.put(first, "System.in");
                }
                break;
            default:
                break;
        }
    }

    private String classOf(NewClassTree creation) {
        String name = textOf(creation.getIdentifier());
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
