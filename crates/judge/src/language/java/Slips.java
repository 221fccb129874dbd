import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.tools.*;

/**
 * Reads a Java program from standard input, and prints the usual slips in its syntax tree.
 * diagnosis/suspects.rs describes what is printed.
 */
public class Slips extends TreePathScanner<Void, Void> {
    private final String source;
    private final CompilationUnitTree unit;
    private final Trees trees;
    /** The last method that was called on a Scanner, in the order of the source. */
    private String lastRead = "";

    private Slips(String source, CompilationUnitTree unit, Trees trees) {
        this.source = source;
        this.unit = unit;
        this.trees = trees;
    }

    public static void main(String[] args) throws Exception {
        String source = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) {
                return source;
            }

            @Override
            public boolean isNameCompatible(String name, JavaFileObject.Kind kind) {
                return true;
            }
        };
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, error -> {}, List.of("-proc:none"), null, List.of(file));
        CompilationUnitTree unit = task.parse().iterator().next();
        task.analyze();
        new Slips(source, unit, Trees.instance(task)).scan(unit, null);
    }

    @Override
    public Void visitBinary(BinaryTree node, Void none) {
        ExpressionTree left = node.getLeftOperand(), right = node.getRightOperand();
        boolean differs = node.getKind() == Tree.Kind.NOT_EQUAL_TO;
        if ((differs || node.getKind() == Tree.Kind.EQUAL_TO) && isText(left) && isText(right)) {
            String equals = (differs ? "!" : "") + text(left) + ".equals(" + text(right) + ")";
            tell(node, "On texts, == and != ask whether they are the same object, not whether they have the same letters. Write `" + equals + "`.", equals);
        }
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        if (node.getKind() == Tree.Kind.DIVIDE && isWhole(node) && kind(parent) == TypeKind.DOUBLE) {
            String exact = "(double) " + text(node);
            tell(node, "`" + text(node) + "` divides whole numbers, so the fraction is dropped. Write `" + exact + "`.", exact);
        }
        boolean addsToText = left.getKind() == Tree.Kind.PLUS && isText(left) && isWhole(((BinaryTree) left).getRightOperand());
        if (node.getKind() == Tree.Kind.PLUS && addsToText && isWhole(right)) {
            BinaryTree first = (BinaryTree) left;
            String sum = text(first.getLeftOperand()) + " + (" + text(first.getRightOperand()) + " + " + text(right) + ")";
            tell(node, "After a text, + joins numbers side by side and does not add them. Put the sum in brackets.", sum);
        }
        return super.visitBinary(node, none);
    }

    @Override
    public Void visitAssignment(AssignmentTree node, Void none) {
        String target = text(node.getVariable());
        ExpressionTree value = node.getExpression();
        if (text(value).equals(target + "++") || text(value).equals(target + "--")) {
            tell(node, "`" + text(node) + "` stores the old value again, so " + target + " never changes. Write only `" + text(value) + "`.", text(value));
        } else if (value.getKind() == Tree.Kind.UNARY_PLUS) {
            tell(node, "`=+` does not add: it sets " + target + " to " + text(value) + ". To add, write `+=`.", target + " += " + text(value).substring(1).strip());
        }
        return super.visitAssignment(node, none);
    }

    @Override
    public Void visitIf(IfTree node, Void none) {
        checkBranch("if", node, node.getCondition(), node.getThenStatement());
        return super.visitIf(node, none);
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree node, Void none) {
        checkBranch("while", node, node.getCondition(), node.getStatement());
        return super.visitWhileLoop(node, none);
    }

    @Override
    public Void visitForLoop(ForLoopTree node, Void none) {
        checkBranch("for", node, node.getCondition(), node.getStatement());
        return super.visitForLoop(node, none);
    }

    private void checkBranch(String word, StatementTree node, ExpressionTree condition, StatementTree body) {
        Tree test = condition instanceof ParenthesizedTree ? ((ParenthesizedTree) condition).getExpression() : condition;
        if (test instanceof AssignmentTree) {
            tell(test, "One `=` stores a value, so this condition compares nothing. Write `==`.", text(test).replaceFirst("=", "=="));
        }
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        List<? extends StatementTree> siblings = parent instanceof BlockTree ? ((BlockTree) parent).getStatements() : List.of(node);
        int after = siblings.indexOf(node) + 1;
        StatementTree next = after < siblings.size() ? siblings.get(after) : null;
        if (body instanceof EmptyStatementTree && next != null && (next instanceof BlockTree || column(next) > column(node))) {
            tell(body, "The `;` after the condition ends the `" + word + "`, so the lines below are not part of it. Remove the `;`.", "");
        } else if (!(body instanceof BlockTree) && next != null && line(body) > line(node) && column(next) == column(body) && column(body) > column(node)) {
            tell(next, "This line is indented as part of the `" + word + "` above, but without { } only one statement is. Put { } round both.", null);
        } else if (body instanceof BlockTree && !word.equals("if")) {
            List<? extends StatementTree> steps = ((BlockTree) body).getStatements();
            if (!steps.isEmpty() && steps.get(steps.size() - 1) instanceof ReturnTree && !text(body).contains("continue")) {
                tell(steps.get(steps.size() - 1), "This `return` is inside the loop, so the loop ends in its first round. Move it to after the loop.", null);
            }
        }
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree node, Void none) {
        String name = text(node.getMethodSelect()).replaceFirst("(?s).*\\.", "");
        if (name.equals("nextLine") && lastRead.matches("next(Int|Double|Long)") && !isStatement()) {
            tell(node, lastRead + "() leaves the end of its line unread, so this nextLine() first gives an empty text. Call nextLine() once after " + lastRead + "(), or read words with next().", null);
        }
        if (name.startsWith("next")) lastRead = name;
        if (name.matches("print(ln)?|display") && node.getArguments().size() == 1) checkPrinted(node.getArguments().get(0));
        Element method = trees.getElement(getCurrentPath());
        boolean isPure = method != null && method.getEnclosingElement().toString().matches("java\\.lang\\.(String|Math)");
        if (isPure && isStatement()) {
            tell(node, name + "() changes nothing: it returns a result, which is thrown away here. Store it with `=`.", null);
        }
        return super.visitMethodInvocation(node, none);
    }

    private void checkPrinted(ExpressionTree value) {
        if (kind(value) == TypeKind.ARRAY && !type(value).equals("char[]")) {
            tell(value, "Printing an array shows its address, not what it holds. Print its elements in a loop.", null);
        } else if (value.getKind() == Tree.Kind.PLUS && isWhole(value) && kind(((BinaryTree) value).getLeftOperand()) == TypeKind.CHAR) {
            tell(value, "A char plus a number is a number, not a text. Begin with an empty text: `\"\" + " + text(value) + "`.", "\"\" + " + text(value));
        }
    }

    @Override
    public Void visitVariable(VariableTree node, Void none) {
        Element variable = trees.getElement(getCurrentPath());
        Element owner = variable == null ? null : variable.getEnclosingElement().getEnclosingElement();
        if (owner != null && variable.getKind() == ElementKind.LOCAL_VARIABLE && node.getInitializer() != null) {
            for (Element field : owner.getEnclosedElements()) {
                if (field.getKind() != ElementKind.FIELD || !field.getSimpleName().equals(node.getName())) continue;
                String why = "With a type in front, this makes a new " + node.getName() + ", and the class's own does not change. Remove the type.";
                tell("possible", node, why, node.getName() + " = " + text(node.getInitializer()) + ";");
            }
        }
        return super.visitVariable(node, none);
    }

    private boolean isStatement() {
        return getCurrentPath().getParentPath().getLeaf() instanceof ExpressionStatementTree;
    }

    private boolean isText(Tree node) {
        return type(node).equals("java.lang.String");
    }

    private boolean isWhole(Tree node) {
        return kind(node) == TypeKind.INT || kind(node) == TypeKind.LONG;
    }

    private String type(Tree node) {
        return String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), node)));
    }

    private TypeKind kind(Tree node) {
        var type = trees.getTypeMirror(new TreePath(getCurrentPath(), node));
        return type == null ? TypeKind.NONE : type.getKind();
    }

    private int start(Tree node) {
        return (int) trees.getSourcePositions().getStartPosition(unit, node);
    }

    private int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(unit, node);
    }

    private long line(Tree node) {
        return unit.getLineMap().getLineNumber(start(node));
    }

    private long column(Tree node) {
        return unit.getLineMap().getColumnNumber(start(node));
    }

    /** Empty for what the compiler added. */
    private String text(Tree node) {
        return end(node) < 0 ? "" : source.substring(start(node), end(node));
    }

    private void tell(Tree node, String why, String replacement) {
        tell("sure", node, why, replacement);
    }

    private void tell(String certainty, Tree node, String why, String replacement) {
        String slip = certainty + "\u001f" + line(node) + "\u001f" + why.replaceAll("\\s+", " ");
        if (replacement != null && !text(node).contains("\n")) {
            String before = source.substring(source.lastIndexOf('\n', start(node)) + 1, start(node));
            String after = source.substring(end(node)).lines().findFirst().orElse("");
            slip += "\u001f" + line(node) + "\u001f" + before + replacement + after;
        }
        System.out.println(slip);
    }
}
