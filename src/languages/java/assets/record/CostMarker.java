package sangeo;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/** Also counts the items that library calls and new arrays go through. */
final class CostMarker extends LineMarker {
    private static final Set<String> SEARCHES =
            Set.of("contains", "indexOf", "lastIndexOf", "remove");
    private static final Set<String> SCANS =
            Set.of("clone", "containsValue", "removeAll", "removeIf", "sort", "stream", "toArray");
    private static final Set<String> ARGUMENT_SCANS = Set.of("addAll", "copyOf", "fill",
            "frequency", "max", "min", "putAll", "reverse", "rotate", "sort", "stream");

    CostMarker(Compilation compilation, CompilationUnitTree unit) {
        super(compilation, unit);
    }

    /** Whether it can be evaluated twice. */
    private static boolean isPlain(ExpressionTree tree) {
        if (tree instanceof ArrayAccessTree) {
            ArrayAccessTree item = (ArrayAccessTree) tree;
            return isPlain(item.getExpression()) && isPlain(item.getIndex());
        }
        if (tree instanceof BinaryTree) {
            BinaryTree operation = (BinaryTree) tree;
            return isPlain(operation.getLeftOperand()) && isPlain(operation.getRightOperand());
        }
        return tree instanceof IdentifierTree || tree instanceof LiteralTree
                || qualifierOf(tree) != null && isPlain(qualifierOf(tree));
    }

    /** Work goes to the line of its statement, as only that is counted as run. */
    private int statementLine() {
        TreePath path = getCurrentPath();
        while (!(path.getLeaf() instanceof StatementTree)) {
            path = path.getParentPath();
        }
        return lineOf(path.getLeaf());
    }

    private void charge(String kind, Tree container) {
        wrap(container, CALLS + kind + "(" + statementLine() + ", ", ")");
    }

    private void chargeFirst(List<? extends ExpressionTree> arguments) {
        if (!arguments.isEmpty() && isContainer(arguments.get(0))) {
            charge("scan", arguments.get(0));
        }
    }

    @Override
    void prepareLibraryCall(MethodInvocationTree call, String name, ExpressionTree receiver) {
        List<? extends ExpressionTree> arguments = call.getArguments();
        if (receiver != null && isA(receiver, "java.util.List") && takesIndex(call)) {
            if (isPlain(receiver)) {
                boolean shifts = name.equals("add") || name.equals("remove");
                String first = statementLine() + ", " + receiver + ", " + shifts;
                wrap(arguments.get(0), CALLS + "seek(" + first + ", ", ")");
            }
        } else if (receiver != null && isContainer(receiver) && SCANS.contains(name)) {
            charge("scan", receiver);
        } else if (receiver != null && isContainer(receiver) && SEARCHES.contains(name)) {
            if (!arguments.isEmpty()) {
                charge("search", receiver);
            }
        } else if (ARGUMENT_SCANS.contains(name)) {
            chargeFirst(arguments);
        }
    }

    private boolean takesIndex(MethodInvocationTree call) {
        ExecutableElement called = (ExecutableElement) elementOf(call);
        return !called.getParameters().isEmpty()
                && called.getParameters().get(0).asType().getKind() == TypeKind.INT;
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void unused) {
        if (isWritten(creation) && isLibraryCall(creation)) {
            chargeFirst(creation.getArguments());
        }
        return super.visitNewClass(creation, null);
    }

    @Override
    void prepare(Tree tree) {
        super.prepare(tree);
        if (tree instanceof NewArrayTree && !((NewArrayTree) tree).getDimensions().isEmpty()) {
            charge("allocate", tree);
        } else if (tree instanceof CompoundAssignmentTree && isA(tree, "java.lang.String")
                && getCurrentPath().getLeaf() instanceof ExpressionStatementTree) {
            charge("scan", tree);
        }
    }
}
