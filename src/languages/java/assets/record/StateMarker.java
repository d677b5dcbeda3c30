package sangeo;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;

/** Also tells of calls, and of the values with which variables begin. */
final class StateMarker extends ChangeMarker {
    private static final String LEAVE = call("leave") + ";";

    StateMarker(Compilation compilation, CompilationUnitTree unit) {
        super(compilation, unit);
    }

    private String set(VariableTree variable) {
        return call("set", idOf(elementOf(variable)), variable.getName());
    }

    private String setAll(List<? extends VariableTree> variables) {
        StringBuilder calls = new StringBuilder();
        for (VariableTree variable : variables) {
            if (variable.getName().length() > 0) { // Unlike `_`.
                calls.append(set(variable)).append(';');
            }
        }
        return calls.toString();
    }

    @Override
    void prepare(Tree tree) {
        super.prepare(tree);
        boolean isMember = getCurrentPath().getLeaf() instanceof ClassTree;
        if (tree instanceof VariableTree && (isMember || isInList())) {
            List<VariableTree> variables = declarationOf(tree);
            if (variables.indexOf(tree) == 0) {
                prepareDeclaration(variables, isMember);
            }
        } else if (tree instanceof BlockTree && isMember) {
            wrapInitializer(tree, tree, ((BlockTree) tree).isStatic() ? "static " : "", "");
        }
    }

    private void prepareDeclaration(List<VariableTree> variables, boolean isMember) {
        VariableTree first = variables.get(0);
        VariableTree last = variables.get(variables.size() - 1);
        variables.removeIf(variable -> !hasFirstValue(variable));
        if (!isMember) {
            wrap(last, "", setAll(variables));
        } else if (!variables.isEmpty()) {
            wrapInitializer(first, last, "static ", setAll(variables));
        }
    }

    /** Constants tell nothing, and an object's fields are written with the object. */
    private boolean hasFirstValue(VariableTree tree) {
        VariableElement variable = (VariableElement) elementOf(tree);
        boolean isInitialized = tree.getInitializer() != null;
        if (variable.getConstantValue() != null || variable.getKind() == ElementKind.ENUM_CONSTANT) {
            return false;
        }
        return variable.getKind() != ElementKind.FIELD ? isInitialized
                : isStatic(variable) && variable.getEnclosingElement().getKind().isClass()
                && (isInitialized || !has(variable, "final"));
    }

    /** A class may be initialised in the middle of any statement, so that counts as a call. */
    private void wrapInitializer(Tree first, Tree last, String modifier, String calls) {
        wrap(first, modifier + "{" + call("enter", lineOf(first)) + ";}", "");
        wrap(last, "", modifier + "{" + calls + LEAVE + "}");
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        BlockTree body = method.getBody();
        if (body != null && isWritten(body)) {
            String opening = call("enter", headerLine(method)) + ";" + setThis(method)
                    + setAll(method.getParameters()) + "try ";
            StatementTree first = body.getStatements().isEmpty() ? null : body.getStatements().get(0);
            if (isConstructorCall(first) && isWritten(first)) {
                wrap(first, "", opening + "{");
                wrap(body, "", " finally {" + LEAVE + "}}");
            } else {
                wrapFunction(body, opening);
            }
        }
        return super.visitMethod(method, null);
    }

    /** Annotations such as Override may stand on the lines before it. */
    private int headerLine(MethodTree method) {
        Tree result = method.getReturnType();
        return lineOf(result != null && isWritten(result) ? result : method);
    }

    private void wrapFunction(Tree body, String opening) {
        wrap(body, "{" + opening, " finally {" + LEAVE + "}}");
    }

    /** A program may keep all of its state in the fields of one object. */
    private String setThis(MethodTree method) {
        Element element = trees.getElement(getCurrentPath());
        boolean onlyFills = element.getKind() == ElementKind.CONSTRUCTOR
                && method.getBody().getStatements().stream().allMatch(this::isFilling);
        return isStatic(element) || onlyFills ? ""
                : call("set", idOf(element.getEnclosingElement()), "this") + ";";
    }

    private boolean isFilling(StatementTree statement) {
        return isConstructorCall(statement) || statement instanceof ExpressionStatementTree
                && ((ExpressionStatementTree) statement).getExpression() instanceof AssignmentTree;
    }

    @Override
    void prepareLambda(LambdaExpressionTree lambda) {
        wrapFunction(lambda.getBody(),
                call("enter", lineOf(lambda)) + ";" + setAll(lambda.getParameters()) + "try ");
    }

    @Override
    String startOfTurn(EnhancedForLoopTree loop) {
        return setAll(List.of(loop.getVariable()));
    }

    /** No statement can stand between a loop's declarations and its first test. */
    @Override
    void prepareLoop(ForLoopTree loop) {
        for (StatementTree start : loop.getInitializer()) {
            if (start instanceof VariableTree && hasFirstValue((VariableTree) start)) {
                beforeEachTest(loop.getCondition(), loop.getStatement(), set((VariableTree) start));
                setAtEachTest.add(elementOf(start));
            }
        }
    }
}
