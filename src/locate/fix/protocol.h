/* What the search for a fix asks of a language's edit tool. A tool does two things: it OUTLINES a
 * source, and it RUNS a source that has many edits behind a switch. Which edits there are, and how
 * they are put behind the switch, is decided here for all languages.
 *
 * A tool is an ordinary program under the ordinary guards, with a request on its standard input and
 * the reply on its standard output. For C and C++, the host's `outline` gives the reply to an
 * outline request, and its `build_switched` compiles one switched source into a tool.
 *
 * A request is a series of fields as in locate/tool.h, and comes in this order:
 *
 *     for each input   "steps", the budget of a run; "failures"; "answer"; "input"
 *     then either      "outline", a source
 *     or               "switched", a source, and for each of its edits "site" and then "edit"
 *
 * A tool with its source compiled in gets no "switched". A reply is lines, each flushed when it is
 * complete: if a guard ends the tool, the first edit without its line is blamed, and the later ones
 * are sent again.
 *
 * OUTLINING
 *
 * The reply has a line for each node of the syntax tree, a parent before its children, and those in
 * the order of the text. It is empty if the source cannot be parsed.
 *
 *     DEPTH KIND START END TYPE
 *
 * DEPTH is 0 for the one root. START and END are offsets in bytes. A node lies within its parent
 * and after its elder sibling. An expression's range leaves out the parentheses around it, which
 * are no node, and nor is anything implicit. A statement's range has its semicolon. TYPE, the rest
 * of the line, is that of an expression or a function's result: "int" for every integer but a
 * character, "bool", "void", else the language's own spelling without const or &, which for an
 * array ends with "]". It is left out if unknown. A tool may run the inputs to learn types.
 *
 *     KIND       CHILDREN ("?" is a `none`, of no length, if the source has no such part)
 *     block      statements. The root is one. The range has the braces, if the language has any
 *     class      its members, which are `declare`, `function` and `class`; also for a struct
 *     function   name, a `variable` for each parameter, block. A constructor has no TYPE
 *     declare    a `variable` for each name that the statement or field declares
 *     variable   name, the sizes in an array's brackets, initial value?. The range starts at the
 *                name. The arguments of `vector<int> v(n, 0)` are a `list`
 *     action     the expression of which the statement consists; in Python also an `assign`
 *     if         condition, statement, statement?
 *     while      condition, statement; in Python also the block of an `else`
 *     do         statement, condition
 *     for        start? (a `declare` or an expression), condition?, step?, statement
 *     each       `variable` or target, what it goes over, statement; in Python also an `else`
 *     switch     value, block. In the block, each `case X:` is a `label` before its statements
 *     return     value?
 *     break, continue, label
 *     statement  any other, with the expressions and blocks in it: try, throw, with, global
 *     fixed      what must stay as it is, without children: typedef, import, super(...), a template
 *
 *     name, number, truth, text   `text` is a string or a character. `-1` is a `unary`
 *     unary      operand: - + ! ~ not * &
 *     step       operand: ++ --
 *     binary     operands, two or (in Python) more. Operators are read from the text between them
 *     assign     targets, value; also for += and the like
 *     choice     the three parts of a conditional expression
 *     call       what is called, arguments; also for `sizeof x` and `new Fish(x, y)`
 *     index      array, index. A C++ operator is a `binary`, `assign` or `index` like any other
 *     member     object, name
 *     list       elements: a tuple, a list, or an initialiser in braces
 *     expression any other, with what is in it: cast, slice, lambda, comprehension, new int[n]. A
 *                macro's use is a `name`, a `call` or one without children. The value of a macro
 *                that is only a number is a `number` among the root's children
 *
 * RUNNING
 *
 * A switched source uses four names, which the tool provides. In Java they are the static members
 * `edit`, `site`, `step` and `mark` of a class `Sg`.
 *
 *     sg_edit, sg_site   ints: the fields "edit" and "site", set before any initialiser runs
 *     sg_step()          ends the run if it is called more than "steps" times; else is false
 *     sg_mark(MARK)      notes that a statement ran. MARK is from 0 and below SG_MAX_MARKS
 *
 * If a source does not compile, the reply is a line `refused LINE` for each error (in C++, also for
 * each line that an error in a header was required from), and its edits are not run. LINE is 0 if
 * it is not known.
 *
 * Each run starts with fresh variables, reads the input on its standard input, and gets a letter:
 *
 *     +  it ended well, and its output has the answer's tokens
 *     -  it ended well, with as many tokens, but others
 *     #  it ended well with another number of tokens, or printed 64 KiB more than the answer
 *     !  it crashed, or ran out of memory or stack
 *     ~  it took too many steps, or far more time than that many steps could
 *
 * An edit meets the inputs in order, until it has failed more of them than the "failures" of the
 * one just run. Its reply is `edit NUMBER LETTERS`. The tool ends after an edit that passed them
 * all. Edit 0 is the program as it was. Before its reply comes a line for each run, with the steps
 * that it took and its marks: `ran STEPS MARK MARK ...`. */
#ifndef SG_LOCATE_FIX_PROTOCOL_H
#define SG_LOCATE_FIX_PROTOCOL_H

enum { SG_MAX_MARKS = 4096 };

#endif
