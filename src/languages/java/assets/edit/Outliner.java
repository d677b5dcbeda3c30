package sangeo;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** Puts the compiler's tree into the form that all languages share. */
final class Outliner {
    private static final Pattern QUALIFIER = Pattern.compile("\\w+\\.");
    private static final Pattern INTEGER = Pattern.compile("long|short|byte|Integer|Long");

    private static final class Node {
        final String kind;
        final int start;
        int end;
        String type = "";
        final List<Node> children = new ArrayList<>();

        Node(String kind, int start, int end) {
            this.kind = kind;
            this.start = start;
            this.end = end;
        }
    }

    private final Trees trees;
    private final CompilationUnitTree unit;
    private final String source;

    Outliner(Compilation compilation, CompilationUnitTree unit) {
        this.trees = Trees.instance(compilation.task);
        this.unit = unit;
        this.source = compilation.source;
    }

    String outline() {
        int[] offsets = new int[source.length() + 1];
        for (int i = 0; i < source.length(); i++) {
            String character = source.substring(i, i + 1);
            offsets[i + 1] = offsets[i] + (Character.isSurrogate(source.charAt(i)) ? 2
                    : character.getBytes(StandardCharsets.UTF_8).length);
        }
        Node root = new Node("block", 0, source.length());
        addAll(root, unit.getTypeDecls());
        StringBuilder lines = new StringBuilder();
        write(lines, root, 0, offsets);
        return lines.toString();
    }

    private static void write(StringBuilder lines, Node node, int depth, int[] offsets) {
        lines.append(depth).append(' ').append(node.kind).append(' ').append(offsets[node.start])
                .append(' ').append(offsets[node.end]).append(' ').append(node.type).append('\n');
        for (Node child : node.children) {
            write(lines, child, depth + 1, offsets);
        }
    }

    private int startOf(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private int endOf(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    private boolean isWritten(Tree tree) {
        return tree != null && startOf(tree) >= 0 && endOf(tree) > startOf(tree);
    }

    private TreePath pathOf(Tree tree) {
        return new TreePath(new TreePath(unit), tree);
    }

    private String typeOf(Tree tree) {
        TypeMirror type = tree == null ? null : trees.getTypeMirror(pathOf(tree));
        String name = type == null ? "" : QUALIFIER.matcher(type.toString()).replaceAll("");
        if (name.equalsIgnoreCase("boolean")) {
            return "bool";
        }
        return INTEGER.matcher(name).matches() ? "int" : name.replace('\n', ' ');
    }

    private static String kindOf(Tree tree) {
        switch (tree.getKind()) {
            case BLOCK: return "block";
            case CLASS: return "class";
            case METHOD: return "function";
            case EXPRESSION_STATEMENT: return "action";
            case IF: return "if";
            case WHILE_LOOP: return "while";
            case DO_WHILE_LOOP: return "do";
            case FOR_LOOP: return "for";
            case ENHANCED_FOR_LOOP: return "each";
            case SWITCH: return "switch";
            case RETURN: return "return";
            case BREAK: return "break";
            case CONTINUE: return "continue";
            case IDENTIFIER: return "name";
            case BOOLEAN_LITERAL: return "truth";
            case STRING_LITERAL: case CHAR_LITERAL: case NULL_LITERAL: return "text";
            case PREFIX_INCREMENT: case PREFIX_DECREMENT: case POSTFIX_INCREMENT:
            case POSTFIX_DECREMENT: return "step";
            case CONDITIONAL_EXPRESSION: return "choice";
            case METHOD_INVOCATION: case NEW_CLASS: return "call";
            case ARRAY_ACCESS: return "index";
            case MEMBER_SELECT: return "member";
            default: return otherKindOf(tree);
        }
    }

    private static String otherKindOf(Tree tree) {
        if (tree instanceof AssignmentTree || tree instanceof CompoundAssignmentTree) {
            return "assign";
        }
        if (tree instanceof ClassTree) {
            return "fixed";
        }
        return tree instanceof LiteralTree ? "number" : tree instanceof UnaryTree ? "unary"
                : tree instanceof BinaryTree ? "binary"
                : tree instanceof StatementTree ? "statement" : "expression";
    }

    private static List<Tree> partsOf(Tree tree) {
        List<Tree> parts = new ArrayList<>();
        tree.accept(new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree part, Void unused) {
                if (part != null && !(part instanceof AnnotationTree)) {
                    parts.add(part);
                }
                return null;
            }
        }, null);
        return parts;
    }

    private static Node none() {
        return new Node("none", 0, 0);
    }

    private Node findName(CharSequence name, int from) {
        String word = "(?<![\\w$])" + Pattern.quote(name.toString()) + "(?![\\w$])";
        Matcher found = Pattern.compile(word).matcher(source);
        return found.find(from) ? new Node("name", found.start(), found.end()) : none();
    }

    /** The type of `int a[]` ends after the name, and that of `var` is not written. */
    private Node variable(VariableTree tree, int from) {
        Tree type = tree.getType();
        while (isWritten(type) && type.getKind() == Tree.Kind.ARRAY_TYPE) {
            type = partsOf(type).get(0);
        }
        int afterType = isWritten(type) ? endOf(type) : startOf(tree);
        Node name = findName(tree.getName(), Math.max(from, afterType));
        ExpressionTree value = tree.getInitializer();
        int end = value != null ? endOf(value) : name.end;
        while (value == null && source.startsWith("[]", end)) {
            end += 2;
        }
        Node node = new Node("variable", name.start, end);
        node.type = name.type = typeOf(tree);
        node.children.addAll(List.of(name, node(value)));
        return node;
    }

    /** The variables of `int a, b;` are trees of their own, with one start. */
    private void addAll(Node parent, List<? extends Tree> parts) {
        Node declaration = null;
        for (Tree part : parts) {
            if (!isWritten(part)) {
                continue;
            }
            if (!(part instanceof VariableTree)) {
                parent.children.add(node(part));
                continue;
            }
            boolean isFirst = declaration == null || declaration.start != startOf(part);
            if (isFirst) {
                declaration = new Node("declare", startOf(part), startOf(part));
                parent.children.add(declaration);
            }
            declaration.children.add(variable((VariableTree) part, declaration.end - 1));
            declaration.end = endOf(part);
        }
    }

    private void addFunction(Node node, MethodTree method) {
        boolean constructs = method.getReturnType() == null;
        int from = constructs ? node.start : endOf(method.getReturnType());
        Matcher name = Pattern.compile("([\\w$]+)\\s*\\(").matcher(source);
        node.children.add(name.find(from) ? new Node("name", name.start(1), name.end(1)) : none());
        for (VariableTree parameter : method.getParameters()) {
            node.children.add(node(parameter));
        }
        node.children.add(node(method.getBody()));
        node.type = typeOf(method.getReturnType());
    }

    /** Several expressions with commas between them are one node. */
    private Node forPart(List<? extends StatementTree> statements) {
        if (statements.isEmpty()) {
            return none();
        }
        Node all = new Node("expression", startOf(statements.get(0)), 0);
        for (StatementTree each : statements) {
            if (each instanceof ExpressionStatementTree) {
                all.children.add(node(((ExpressionStatementTree) each).getExpression()));
            }
        }
        if (all.children.isEmpty()) {
            addAll(all, statements);
        }
        all.end = all.children.get(all.children.size() - 1).end;
        return all.children.size() == 1 ? all.children.get(0) : all;
    }

    private void addSwitch(Node node, SwitchTree tree) {
        Node block = new Node("block", source.indexOf('{', endOf(tree.getExpression())), node.end);
        node.children.addAll(List.of(node(tree.getExpression()), block));
        for (CaseTree each : tree.getCases()) {
            List<? extends StatementTree> statements = each.getStatements();
            if (statements == null) { // `case X -> body` takes a block, and no other statement.
                Node arrow = new Node("label", startOf(each), endOf(each));
                List<Tree> parts = partsOf(each);
                Tree body = parts.get(parts.size() - 1);
                arrow.children.add(node(body));
                block.children.add(arrow);
                continue;
            }
            int end = statements.isEmpty() ? endOf(each) : startOf(statements.get(0));
            block.children.add(new Node("label", startOf(each), end));
            addAll(block, statements);
        }
    }

    private Node newArray(Node node, NewArrayTree tree) {
        if (tree.getInitializers() == null) {
            addAll(node, tree.getDimensions());
            return node;
        }
        Node list = new Node("list", source.indexOf('{', node.start), node.end);
        list.type = node.type;
        addAll(list, tree.getInitializers());
        node.children.add(list);
        return list.start == node.start ? list : node;
    }

    private void addChildren(Node node, Tree tree) {
        List<? extends Tree> parts = partsOf(tree);
        if (tree instanceof MethodTree) {
            addFunction(node, (MethodTree) tree);
        } else if (tree instanceof SwitchTree) {
            addSwitch(node, (SwitchTree) tree);
        } else if (tree instanceof ForLoopTree) {
            ForLoopTree loop = (ForLoopTree) tree;
            node.children.addAll(List.of(forPart(loop.getInitializer()), node(loop.getCondition()),
                    forPart(loop.getUpdate()), node(loop.getStatement())));
        } else if (node.kind.equals("block") || node.kind.equals("class")) {
            addAll(node, tree instanceof ClassTree ? ((ClassTree) tree).getMembers() : parts);
        } else {
            for (Tree part : tree instanceof TypeCastTree ? parts.subList(1, 2) : parts) {
                if (isWritten(part) || part instanceof VariableTree) {
                    node.children.add(node(part));
                }
            }
        }
    }

    /** The compiler reads -1 as one literal. */
    private Node negativeNumber(Node literal) {
        Node sign = new Node("unary", literal.start, literal.end);
        sign.children.add(new Node("number", literal.start + 1, literal.end));
        sign.type = sign.children.get(0).type = literal.type;
        return sign;
    }

    private Node node(Tree tree) {
        if (tree instanceof VariableTree) {
            return variable((VariableTree) tree, 0);
        }
        if (!isWritten(tree)) {
            return none();
        }
        if (tree instanceof ParenthesizedTree) {
            return node(((ParenthesizedTree) tree).getExpression());
        }
        int start = startOf(tree);
        boolean delegates = tree instanceof ExpressionStatementTree
                && (source.startsWith("super(", start) || source.startsWith("this(", start));
        boolean isOpaque = delegates || tree.getKind().name().equals("SWITCH_EXPRESSION");
        Node node = new Node(delegates ? "fixed" : kindOf(tree), start, endOf(tree));
        boolean namesClass = trees.getElement(pathOf(tree)) instanceof TypeElement;
        node.type = tree instanceof ExpressionTree && !namesClass ? typeOf(tree) : "";
        if (tree instanceof NewArrayTree) {
            return newArray(node, (NewArrayTree) tree);
        }
        if (!isOpaque && !node.kind.equals("fixed")) {
            addChildren(node, tree);
        }
        if (tree instanceof MemberSelectTree) {
            int size = ((MemberSelectTree) tree).getIdentifier().length();
            node.children.add(new Node("name", node.end - size, node.end));
        }
        int count = node.children.size();
        if ((node.kind.equals("if") && count == 2) || (node.kind.equals("return") && count == 0)) {
            node.children.add(none());
        }
        boolean isNegative = node.kind.equals("number") && source.charAt(start) == '-';
        return isNegative ? negativeNumber(node) : node;
    }
}
