package sangeo;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Adds a call before each statement, and each turn of a loop. */
class LineMarker extends Rewriter {
    static final String CALLS = "sangeo.Record.";
    private static final Set<Tree.Kind> UNMARKED =
            Set.of(Tree.Kind.BLOCK, Tree.Kind.CLASS, Tree.Kind.EMPTY_STATEMENT, Tree.Kind.TRY,
                    Tree.Kind.WHILE_LOOP, Tree.Kind.DO_WHILE_LOOP);

    /** The events with which each record begins. */
    final StringBuilder declarations = new StringBuilder();
    private final Types types;
    private final Elements elements;

    LineMarker(Compilation compilation, CompilationUnitTree unit) {
        super(compilation, unit, CALLS + "exit");
        types = compilation.task.getTypes();
        elements = compilation.task.getElements();
    }

    static String call(String name, Object... arguments) {
        StringBuilder text = new StringBuilder(CALLS).append(name).append('(');
        for (int i = 0; i < arguments.length; i++) {
            text.append(i == 0 ? "" : ", ").append(arguments[i]);
        }
        return text.append(')').toString();
    }

    static ExpressionTree withoutParentheses(ExpressionTree tree) {
        return tree instanceof ParenthesizedTree
                ? withoutParentheses(((ParenthesizedTree) tree).getExpression()) : tree;
    }

    /** A tool's files are joined, and the name Modifier is reflection's. */
    static boolean has(Element element, String modifier) {
        return element.getModifiers().stream().anyMatch(own -> own.toString().equals(modifier));
    }

    /** What stands before the dot, or null. */
    static ExpressionTree qualifierOf(Tree tree) {
        return tree instanceof MemberSelectTree ? ((MemberSelectTree) tree).getExpression() : null;
    }

    final int lineOf(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(startOf(tree));
    }

    final Element elementOf(Tree tree) {
        return trees.getElement(new TreePath(getCurrentPath(), tree));
    }

    final TypeMirror typeOf(Tree tree) {
        return trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    }

    /** Whether it is an expression that can be passed on, unlike a class's name or `super`. */
    final boolean isValue(ExpressionTree tree) {
        Element named = tree == null ? null : elementOf(tree);
        return tree != null && !(named instanceof TypeElement)
                && !(named != null && named.getSimpleName().contentEquals("super"));
    }

    final boolean isA(Tree tree, String className) {
        TypeMirror type = typeOf(tree);
        return type != null && type.getKind() != TypeKind.NULL
                && isSubtype(type, elements.getTypeElement(className).asType());
    }

    final boolean isSubtype(TypeMirror type, TypeMirror other) {
        return types.isSubtype(types.erasure(type), types.erasure(other));
    }

    final boolean isContainer(Tree tree) {
        return typeOf(tree).getKind() == TypeKind.ARRAY || isA(tree, "java.util.Collection")
                || isA(tree, "java.util.Map");
    }

    final boolean isLibraryCall(Tree call) {
        Element called = elementOf(call);
        // An array's clone() is in no module.
        ModuleElement module = called == null ? null : elements.getModuleOf(called);
        return called != null && (module == null || !module.isUnnamed());
    }

    final boolean isConstructorCall(Tree statement) {
        if (!(statement instanceof ExpressionStatementTree)) {
            return false;
        }
        Tree action = ((ExpressionStatementTree) statement).getExpression();
        return action instanceof MethodInvocationTree
                && elementOf(action).getSimpleName().contentEquals("<init>");
    }

    /** The compiler knows that a loop on a constant never ends, and must go on knowing it. */
    final boolean isConstant(ExpressionTree condition) {
        ExpressionTree tree = withoutParentheses(condition);
        if (tree instanceof BinaryTree) {
            return isConstant(((BinaryTree) tree).getLeftOperand())
                    && isConstant(((BinaryTree) tree).getRightOperand());
        }
        if (tree instanceof UnaryTree) {
            return isConstant(((UnaryTree) tree).getExpression());
        }
        Element named = tree == null ? null : elementOf(tree);
        return tree == null || tree instanceof LiteralTree
                || named instanceof VariableElement
                && ((VariableElement) named).getConstantValue() != null;
    }

    /** Makes a call, which gives a boolean, before each test of a loop's condition. */
    final void beforeEachTest(ExpressionTree condition, StatementTree body, String call) {
        if (isConstant(condition)) {
            wrap(body, "{" + call + ";", "}");
        } else {
            // With `|| true`, what the condition assigns is still definitely assigned after it.
            wrap(withoutParentheses(condition), "(" + call + " || true) && (", ")");
        }
    }

    @Override
    void prepare(Tree tree) {
        if (!(tree instanceof StatementTree) || !needsMark(tree)) {
            return;
        }
        String mark = call("line", lineOf(tree)) + ";";
        if (isInList()) {
            wrap(tree, mark, "");
        } else if (isBody(tree)) {
            wrap(tree, "{" + mark, "}");
        }
    }

    /** Whether the current path's statements stand in a row. */
    final boolean isInList() {
        Tree parent = getCurrentPath().getLeaf();
        return parent instanceof BlockTree
                || parent instanceof CaseTree && ((CaseTree) parent).getStatements() != null;
    }

    private boolean isBody(Tree statement) {
        Tree parent = getCurrentPath().getLeaf();
        if (parent instanceof ForLoopTree) {
            return statement == ((ForLoopTree) parent).getStatement();
        }
        if (parent instanceof EnhancedForLoopTree) {
            return statement == ((EnhancedForLoopTree) parent).getStatement();
        }
        return parent instanceof IfTree || parent instanceof WhileLoopTree
                || parent instanceof DoWhileLoopTree || parent instanceof CaseTree;
    }

    /** A label must stay next to its loop, so it takes the loop's mark. */
    private boolean needsMark(Tree statement) {
        if (statement instanceof LabeledStatementTree) {
            return needsMark(((LabeledStatementTree) statement).getStatement());
        }
        if (statement instanceof ForLoopTree) {
            ForLoopTree loop = (ForLoopTree) statement;
            return !loop.getInitializer().isEmpty() || !loop.getUpdate().isEmpty();
        }
        return !UNMARKED.contains(statement.getKind()) && !isConstructorCall(statement)
                && !continuesDeclaration(statement);
    }

    private boolean continuesDeclaration(Tree tree) {
        return tree instanceof VariableTree && declarationOf(tree).indexOf(tree) > 0;
    }

    /** The variables of `int a, b;`, which are siblings that start at the same place. */
    final List<VariableTree> declarationOf(Tree variable) {
        List<VariableTree> found = new ArrayList<>();
        for (Tree sibling : siblings()) {
            if (sibling instanceof VariableTree && startOf(sibling) == startOf(variable)) {
                found.add((VariableTree) sibling);
            }
        }
        return found;
    }

    private List<? extends Tree> siblings() {
        Tree parent = getCurrentPath().getLeaf();
        if (parent instanceof ClassTree) {
            return ((ClassTree) parent).getMembers();
        }
        if (parent instanceof BlockTree) {
            return ((BlockTree) parent).getStatements();
        }
        return isInList() ? ((CaseTree) parent).getStatements() : List.of();
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void unused) {
        beforeEachTest(loop.getCondition(), loop.getStatement(), call("line", lineOf(loop)));
        return super.visitWhileLoop(loop, null);
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void unused) {
        Tree header = isConstant(loop.getCondition()) ? loop : loop.getCondition();
        beforeEachTest(loop.getCondition(), loop.getStatement(), call("line", lineOf(header)));
        return super.visitDoWhileLoop(loop, null);
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void unused) {
        String mark = call("line", lineOf(loop));
        if (loop.getUpdate().isEmpty()) {
            beforeEachTest(loop.getCondition(), loop.getStatement(), mark);
        } else {
            wrap(loop.getUpdate().get(0), mark + ", ", "");
        }
        prepareLoop(loop);
        return super.visitForLoop(loop, null);
    }

    void prepareLoop(ForLoopTree loop) {
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void unused) {
        wrap(loop.getStatement(), "{" + call("line", lineOf(loop)) + ";" + startOfTurn(loop), "}");
        return super.visitEnhancedForLoop(loop, null);
    }

    String startOfTurn(EnhancedForLoopTree loop) {
        return "";
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void unused) {
        prepareLambda(lambda);
        if (lambda.getBodyKind() == LambdaExpressionTree.BodyKind.EXPRESSION) {
            String mark = call("line", lineOf(lambda.getBody()));
            wrap(lambda.getBody(), "{" + mark + (returnsValue(lambda) ? "; return " : ";"), ";}");
        }
        return super.visitLambdaExpression(lambda, null);
    }

    void prepareLambda(LambdaExpressionTree lambda) {
    }

    private boolean returnsValue(LambdaExpressionTree lambda) {
        TypeElement type = (TypeElement) types.asElement(types.erasure(typeOf(lambda)));
        for (Element member : elements.getAllMembers(type)) {
            if (has(member, "abstract") && member instanceof ExecutableElement
                    && ((ExecutableElement) member).getReturnType().getKind() == TypeKind.VOID) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
        ExpressionTree receiver = qualifierOf(call.getMethodSelect());
        if (isWritten(call) && isLibraryCall(call)) {
            String name = elementOf(call).getSimpleName().toString();
            if (name.equals("start") && isValue(receiver) && isA(receiver, "java.lang.Thread")) {
                wrap(receiver, CALLS + "waitingFor(", ")");
            }
            prepareLibraryCall(call, name, isValue(receiver) ? receiver : null);
        }
        return super.visitMethodInvocation(call, null);
    }

    /** The receiver is null if there is none that can be wrapped. */
    void prepareLibraryCall(MethodInvocationTree call, String name, ExpressionTree receiver) {
    }
}
