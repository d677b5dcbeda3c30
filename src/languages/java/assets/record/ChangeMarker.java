package sangeo;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Also tells of assignments, and of the objects that a statement may change. */
class ChangeMarker extends LineMarker {
    private static final Set<Tree.Kind> STEPS =
            Set.of(Tree.Kind.PREFIX_INCREMENT, Tree.Kind.PREFIX_DECREMENT,
                    Tree.Kind.POSTFIX_INCREMENT, Tree.Kind.POSTFIX_DECREMENT);
    /** How the names begin of the library's methods that change their object. */
    private static final List<String> CHANGING = List.of("add", "and", "append", "clear", "compute",
            "delete", "flip", "insert", "merge", "move", "offer", "or", "poll", "pop", "push",
            "put", "remove", "replace", "retain", "reverse", "set", "sort", "translate", "xor");
    /** The library's methods that change an array or a collection which they are given. */
    private static final Set<String> CHANGING_ARGUMENTS = Set.of("addAll", "arraycopy", "copy",
            "drainTo", "fill", "getChars", "parallelSort", "read", "replaceAll", "reverse",
            "rotate", "setAll", "shuffle", "sort", "swap", "toArray");

    /** Variables whose loop tells of them anyway, just after its update. */
    final Set<Element> setAtEachTest = new HashSet<>();
    private final Map<Element, Integer> ids = new HashMap<>();

    ChangeMarker(Compilation compilation, CompilationUnitTree unit) {
        super(compilation, unit);
    }

    static boolean isStatic(Element element) {
        return has(element, "static");
    }

    /** A class stands for its `this`. */
    final int idOf(Element variable) {
        if (!ids.containsKey(variable)) {
            String name = variable instanceof TypeElement ? "this"
                    : Values.nameOf(variable.getSimpleName());
            declarations.append(variable.getKind() == ElementKind.FIELD ? "g " : "l ")
                    .append(ids.size()).append(' ').append(name).append('\n');
            ids.put(variable, ids.size());
        }
        return ids.get(variable);
    }

    /** What the tree assigns, or null. */
    private static ExpressionTree targetOf(Tree tree) {
        if (tree instanceof AssignmentTree) {
            return ((AssignmentTree) tree).getVariable();
        }
        if (tree instanceof CompoundAssignmentTree) {
            return ((CompoundAssignmentTree) tree).getVariable();
        }
        return STEPS.contains(tree.getKind()) ? ((UnaryTree) tree).getExpression() : null;
    }

    private static boolean isChanging(CharSequence method) {
        return CHANGING.stream().anyMatch(method.toString()::startsWith);
    }

    @Override
    void prepare(Tree tree) {
        super.prepare(tree);
        ExpressionTree target = withoutParentheses(targetOf(tree));
        if (target instanceof ArrayAccessTree) {
            prepareItem((ArrayAccessTree) target);
        } else if (target != null) {
            prepareVariable(tree, target, elementOf(target));
        }
    }

    private void prepareItem(ArrayAccessTree item) {
        touch(item.getExpression());
        if (!mayTouch(item.getIndex())) {
            wrap(item.getIndex(), CALLS + "item(", ")");
        }
    }

    /** Whether something else may have been touched by the time the index is known. */
    private boolean mayTouch(Tree index) {
        return Boolean.TRUE.equals(new TreeScanner<Boolean, Void>() {
            @Override
            public Boolean scan(Tree tree, Void unused) {
                if (tree == null) {
                    return false;
                }
                ExpressionTree target = targetOf(tree);
                Element assigned = target == null ? null : elementOf(target);
                return tree instanceof MethodInvocationTree
                        || target != null && (assigned == null || isInstanceField(assigned))
                        || Boolean.TRUE.equals(super.scan(tree, null));
            }

            @Override
            public Boolean reduce(Boolean first, Boolean second) {
                return Boolean.TRUE.equals(first) || Boolean.TRUE.equals(second);
            }
        }.scan(index, null));
    }

    private static boolean isInstanceField(Element variable) {
        return variable.getKind() == ElementKind.FIELD && !isStatic(variable);
    }

    private void prepareVariable(Tree assignment, ExpressionTree target, Element variable) {
        ExpressionTree owner = qualifierOf(target);
        if (!isInstanceField(variable)) {
            if (!(setAtEachTest.contains(variable) && isUpdateOf(variable))) {
                Object name =
                        owner == null ? target : variable.getEnclosingElement() + "." + variable;
                setAfter(assignment, idOf(variable), name);
            }
        } else if (isValue(owner) && !owner.toString().equals("this")) {
            touch(owner);
        } else {
            // A final field can be assigned only by its plain name, or through a plain `this`.
            setAfter(assignment, AddedCalls.FIELD, holderOf(variable));
        }
    }

    private void setAfter(Tree assignment, int id, Object value) {
        wrap(assignment, CALLS + "after(", ", " + call("set", id, value) + ")");
    }

    /** Whether the current path is an update of the loop that declares the variable. */
    private boolean isUpdateOf(Element variable) {
        Tree statement = getCurrentPath().getLeaf();
        Tree loop = getCurrentPath().getParentPath().getLeaf();
        return statement instanceof ExpressionStatementTree && loop instanceof ForLoopTree
                && ((ForLoopTree) loop).getUpdate().contains(statement)
                && ((ForLoopTree) loop).getInitializer().stream()
                        .anyMatch(start -> variable.equals(elementOf(start)));
    }

    /** The `this`, perhaps of an outer class, that has a member. */
    private String holderOf(Element member) {
        boolean isInnermost = true;
        for (TreePath path = getCurrentPath(); path != null; path = path.getParentPath()) {
            if (path.getLeaf() instanceof ClassTree) {
                Element type = trees.getElement(path);
                if (isSubtype(type.asType(), member.getEnclosingElement().asType())) {
                    return isInnermost ? "this" : type.getSimpleName() + ".this";
                }
                isInnermost = false;
            }
        }
        return "this";
    }

    private void touch(Tree object) {
        wrap(object, CALLS + "touch(", ")");
    }

    @Override
    final void prepareLibraryCall(MethodInvocationTree call, String name, ExpressionTree receiver) {
        if (receiver != null && isChanging(name) && !isA(receiver, "java.lang.String")) {
            touch(receiver);
        } else if (receiver != null && call.getArguments().stream().anyMatch(this::changesAny)) {
            wrap(receiver, CALLS + "touchAll(", ")");
        }
        if (CHANGING_ARGUMENTS.contains(name)) {
            call.getArguments().stream().filter(this::isContainer).forEach(this::touch);
        }
    }

    /** As `List::clear` and `queue::add` do, where no added call can see it. */
    private boolean changesAny(Tree argument) {
        return argument instanceof MemberReferenceTree && isLibraryCall(argument)
                && isChanging(((MemberReferenceTree) argument).getName());
    }
}
