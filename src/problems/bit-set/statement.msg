[title]
en: Set
ko: 집합

[statement.story]
en: Keep a set of small numbers through a long list of commands, and answer questions about it on
    the way. The rules are simple. The difficulty is the size: up to three million commands, with
    very little memory.
ko: 작은 수들의 집합에 명령을 차례로 수행하면서, 어떤 수가 들어 있는지 묻는 질문에 답하세요. 규칙은 간단하지만
    명령은 300만 개까지 주어지고 메모리는 아주 적습니다.

[phase.start]
en: Start
ko: 시작
rule en: The set starts empty. It can hold each of the numbers 1 to 20 at most once.
rule ko: 집합은 비어 있는 채로 시작합니다. 1부터 20까지의 수가 많아야 하나씩 들어갑니다.

[phase.add]
en: add
ko: add
rule en: add x puts x in the set, and changes nothing if it is already there.
rule ko: add x는 x를 집합에 넣습니다. 이미 있으면 아무것도 바뀌지 않습니다.

[phase.remove]
en: remove
ko: remove
rule en: remove x takes only x out, and changes nothing if it is absent.
rule ko: remove x는 x만 집합에서 뺍니다. 없으면 아무것도 바뀌지 않습니다.

[phase.toggle]
en: toggle
ko: toggle
rule en: toggle x takes x out if it is in the set, and otherwise puts it in.
rule ko: toggle x는 x가 있으면 빼고, 없으면 넣습니다.

[phase.check]
en: check
ko: check
rule en: check x prints 1 if x is in the set, and otherwise 0.
rule ko: check x는 x가 있으면 1을, 없으면 0을 출력합니다.

[phase.all]
en: all
ko: all
rule en: Every 'all' makes the set 1 to 20, whatever came before.
rule ko: all은 앞에서 무엇을 했든 집합을 1부터 20까지로 만듭니다.

[phase.empty]
en: empty
ko: empty
rule en: 'empty' takes every number out of the set.
rule ko: empty는 집합의 수를 모두 뺍니다.

[statement.input]
en: The first line has the number of commands M. Each of the next M lines has one command, in lower
    case. After add, remove, toggle and check come a space and a number x; all and empty stand
    alone.
ko: 첫 줄에 명령의 수 M이, 이어지는 M개의 줄에 명령이 하나씩 소문자로 주어집니다. add, remove,
    toggle, check 뒤에는 공백과 수 x가 오고, all과 empty 뒤에는 아무것도 오지 않습니다.

[statement.limits]
en: 1 ≤ M ≤ 3,000,000 and 1 ≤ x ≤ 20.
ko: 1 ≤ M ≤ 3,000,000, 1 ≤ x ≤ 20

[statement.output]
en: Print the result of each check on a line of its own. With no check, print nothing.
ko: check의 결과를 한 줄에 하나씩 출력합니다. check가 없으면 아무것도 출력하지 않습니다.

[statement.example]
en: The first add puts 3 in and the second changes nothing, so check 3 prints 1. One remove is
    enough to take it out, and check 3 prints 0. Then all fills the set and toggle takes 20 out, so
    check 20 prints 0. After empty nothing is left, and check 1 prints 0.
ko: 첫 add로 3이 들어가고 둘째 add는 아무것도 바꾸지 않으므로 check 3은 1입니다. remove 한
    번으로 3이 빠지므로 다음 check 3은 0입니다. all로 집합을 채운 뒤 toggle로 20을 빼면
    check 20은 0입니다. empty 뒤에는 남은 수가 없으므로 check 1도 0입니다.

[statement.note]
en: Keep the set in one integer, with bit x for the number x: every command is then one operation,
    all and empty included. Time goes into reading and printing. The input can reach 30 MB and the
    output 6 MB, so handle each line as you read it, keep neither whole, and never flush after a
    line. Use sys.stdin.readline in Python, BufferedReader and BufferedWriter in Java, and in C++
    turn off sync_with_stdio, untie cin and avoid endl. Wrong answers mostly come from adding or
    subtracting a bit where | and & are needed, and from an all that misses 20 or shares its set
    with a constant.
ko: 집합을 정수 하나에 담고 x번 비트로 x를 나타내면 all과 empty를 포함한 모든 명령이 연산 한 번입니다.
    시간은 대부분 입출력에 듭니다. 입력은 30 MB, 출력은 6 MB까지 커지므로 통째로 저장하지 말고 한 줄씩
    읽으며 처리하고, 줄마다 버퍼를 비우지 마세요. 파이썬은 sys.stdin.readline을, 자바는
    BufferedReader와 BufferedWriter를 쓰고, C++은 sync_with_stdio와
    cin.tie를 끄고 endl을 피하세요. |와 & 대신 비트를 더하거나 빼서, 또는 all에서 20을
    빠뜨리거나 미리 만든 집합을 복사하지 않고 써서 틀리는 경우가 많습니다.

[field.commands]
en: the number of commands M
ko: 명령의 수 M

[field.verb]
en: a command
ko: 명령

[field.number]
en: the number x
ko: 수 x
