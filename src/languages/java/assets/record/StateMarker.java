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
            // A class may be initialised in the middle of any statement, so that counts as a call.
            String opening = ((BlockTree) tree).isStatic() ? "static {" : "{";
            wrap(tree, opening + call("enter", lineOf(tree)) + ";}", opening + LEAVE + "}");
        }
    }

    private void prepareDeclaration(List<VariableTree> variables, boolean isMember) {
        VariableTree first = variables.get(0);
        VariableTree last = variables.get(variables.size() - 1);
        variables.removeIf(variable -> !hasFirstValue(variable));
        if (!isMember) {
            wrap(last, "", setAll(variables));
        } else if (!variables.isEmpty()) {
            wrap(first, staticCalls(startOf(first), call("enter", lineOf(first))), "");
            String calls = setAll(variables).replace(";", " && ") + call("leave");
            wrap(last, "", staticCalls(endOf(last) - 1, calls));
        }
    }

    /** Constants tell nothing, and an object's fields are written with the object. */
    private boolean hasFirstValue(VariableTree tree) {
        VariableElement variable = (VariableElement) elementOf(tree);
        boolean isInitialized = tree.getInitializer() != null;
        if (variable.getConstantValue() != null
                || variable.getKind() == ElementKind.ENUM_CONSTANT) {
            return false;
        }
        return variable.getKind() != ElementKind.FIELD ? isInitialized
                : isStatic(variable) && (isInitialized || !has(variable, "final"));
    }

    /** A field can stand where a static block cannot: in an interface, or outside any class. */
    private static String staticCalls(int place, String calls) {
        return "static boolean $sangeo" + place + " = " + calls + ";";
    }

    @Override
    public Void visitMethod(MethodTree method, Void unused) {
        BlockTree body = method.getBody();
        if (body != null && isWritten(body)) {
            String opening = call("enter", headerLine(method)) + ";" + setThis(method)
                    + setAll(method.getParameters());
            if (method.getReturnType() == null) {
                // Initialisers may have changed an object that a superclass's constructor told of.
                opening += call("touch", "this") + ";";
            }
            StatementTree first = body.getStatements().stream().findFirst().orElse(null);
            if (isConstructorCall(first) && isWritten(first)) {
                wrap(first, "", opening + "try {");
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
        wrap(body, "{" + opening + "try ", " finally {" + LEAVE + "}}");
    }

    /** A program may keep all of its state in the fields of one object. */
    private String setThis(MethodTree method) {
        Element element = trees.getElement(getCurrentPath());
        Element owner = element.getEnclosingElement();
        // A record's fields are assigned after its constructor's body, where nothing can follow.
        boolean isUnfinished = element.getKind() == ElementKind.CONSTRUCTOR
                && (owner.getKind().name().equals("RECORD")
                || method.getBody().getStatements().stream().allMatch(this::isFilling));
        return isStatic(element) || isUnfinished ? "" : call("set", idOf(owner), "this") + ";";
    }

    private boolean isFilling(StatementTree statement) {
        return isConstructorCall(statement) || statement instanceof ExpressionStatementTree
                && ((ExpressionStatementTree) statement).getExpression() instanceof AssignmentTree;
    }

    @Override
    void prepareLambda(LambdaExpressionTree lambda) {
        wrapFunction(lambda.getBody(),
                call("enter", lineOf(lambda)) + ";" + setAll(lambda.getParameters()));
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
