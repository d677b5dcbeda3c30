[mistake.first-digit]
en: Reads one digit of x
ko: x를 한 글자만 읽음
as-if en: only the first digit of x were read
as-if ko: x의 첫 자리만 읽는
rule en: x goes up to 20, so it can have two digits.
rule ko: x는 20까지이므로 두 자리일 수 있습니다.
look en: A number taken from one character of the line.
look ko: 줄에서 문자 하나만 꺼내 수로 바꾸는지 보세요.

[mistake.add-toggles]
en: add flips x
ko: add가 x를 뒤집음
as-if en: add took x out when it is already in the set
as-if ko: 이미 있는 x를 add하면 빠지는
rule en: add x puts x in the set, and changes nothing if it is already there.
rule ko: add x는 x를 집합에 넣습니다. 이미 있으면 아무것도 바뀌지 않습니다.
look en: ^ where add needs |.
look ko: add에 | 대신 ^를 썼는지 보세요.

[mistake.add-carries]
en: add carries into the next bit
ko: add에서 받아올림이 생김
as-if en: add added the bit to the mask even when it is set, which carries
as-if ko: 비트가 이미 켜져 있어도 add가 그 값을 더해 받아올림이 생기는
rule en: add x puts x in the set, and changes nothing if it is already there.
rule ko: add x는 x를 집합에 넣습니다. 이미 있으면 아무것도 바뀌지 않습니다.
look en: + where add needs |.
look ko: add에 | 대신 +를 썼는지 보세요.

[mistake.add-replaces]
en: add drops the other members
ko: add가 다른 원소를 지움
as-if en: add left x as the only member
as-if ko: add하면 집합에 x만 남는
rule en: add x puts x in the set, and changes nothing if it is already there.
rule ko: add x는 x를 집합에 넣습니다. 이미 있으면 아무것도 바뀌지 않습니다.
look en: = where add needs |=.
look ko: add에 |= 대신 =를 썼는지 보세요.

[mistake.duplicates]
en: The set keeps duplicates
ko: 같은 수가 여러 번 들어감
as-if en: add appended another copy of x, and remove and toggle took out only one
as-if ko: add할 때마다 x가 하나씩 더 들어가고 remove와 toggle은 하나만 빼는
rule en: add x puts x in the set, and changes nothing if it is already there.
rule ko: add x는 x를 집합에 넣습니다. 이미 있으면 아무것도 바뀌지 않습니다.
look en: A list or a count that add grows without testing whether x is there.
look ko: x가 있는지 확인하지 않고 리스트에 덧붙이거나 개수를 올리는지 보세요.

[mistake.remove-toggles]
en: remove flips x
ko: remove가 x를 뒤집음
as-if en: remove put x in when it is absent
as-if ko: 없는 x를 remove하면 들어가는
rule en: remove x takes only x out, and changes nothing if it is absent.
rule ko: remove x는 x만 집합에서 뺍니다. 없으면 아무것도 바뀌지 않습니다.
look en: ^ where remove needs & ~.
look ko: remove에 & ~ 대신 ^를 썼는지 보세요.

[mistake.remove-borrows]
en: remove borrows from higher bits
ko: remove에서 받아내림이 생김
as-if en: remove subtracted the bit from the mask even when it is clear, which borrows
as-if ko: 비트가 꺼져 있어도 remove가 그 값을 빼서 받아내림이 생기는
rule en: remove x takes only x out, and changes nothing if it is absent.
rule ko: remove x는 x만 집합에서 뺍니다. 없으면 아무것도 바뀌지 않습니다.
look en: - where remove needs & ~.
look ko: remove에 & ~ 대신 -를 썼는지 보세요.

[mistake.remove-keeps-only]
en: remove keeps only x
ko: remove가 x만 남김
as-if en: remove took out every number but x
as-if ko: remove가 x를 제외한 나머지를 모두 빼는
rule en: remove x takes only x out, and changes nothing if it is absent.
rule ko: remove x는 x만 집합에서 뺍니다. 없으면 아무것도 바뀌지 않습니다.
look en: A missing ~ in mask &= ~(1 << x).
look ko: mask &= ~(1 << x)에서 ~가 빠졌는지 보세요.

[mistake.remove-clears]
en: remove empties the set
ko: remove가 집합을 비움
as-if en: remove took out every number
as-if ko: remove가 모든 수를 빼는
rule en: remove x takes only x out, and changes nothing if it is absent.
rule ko: remove x는 x만 집합에서 뺍니다. 없으면 아무것도 바뀌지 않습니다.
look en: ! where remove needs ~, or &= (0 << x).
look ko: remove에 ~ 대신 !를 썼거나 &= (0 << x)를 썼는지 보세요.

[mistake.toggle-only-adds]
en: toggle never takes out
ko: toggle이 빼지 않음
as-if en: toggle never took x out
as-if ko: toggle이 x를 넣기만 하는
rule en: toggle x takes x out if it is in the set, and otherwise puts it in.
rule ko: toggle x는 x가 있으면 빼고, 없으면 넣습니다.
look en: | where toggle needs ^, or a second if that puts back what the first took out.
look ko: toggle에 ^ 대신 |를 썼거나, else가 없어 방금 뺀 수를 다시 넣는지 보세요.

[mistake.toggle-only-removes]
en: toggle never puts in
ko: toggle이 넣지 않음
as-if en: toggle never put x in
as-if ko: toggle이 x를 빼기만 하는
rule en: toggle x takes x out if it is in the set, and otherwise puts it in.
rule ko: toggle x는 x가 있으면 빼고, 없으면 넣습니다.
look en: A missing else, or a second if that takes out what the first put in.
look ko: 넣는 경우가 빠졌거나, else가 없어 방금 넣은 수를 다시 빼는지 보세요.

[mistake.check-prints-mask]
en: check prints the bit's value
ko: check가 비트 값을 출력함
as-if en: check printed 2 to the power x for a member
as-if ko: x가 있으면 check가 2의 x제곱을 출력하는
as-if-2 en: check printed 2 to the power x - 1 for a member
as-if-2 ko: x가 있으면 check가 2의 x-1제곱을 출력하는
rule en: check x prints 1 if x is in the set, and otherwise 0.
rule ko: check x는 x가 있으면 1을, 없으면 0을 출력합니다.
look en: The result of & printed as it is. Compare it with 0 first.
look ko: &의 결과를 그대로 출력하는지 보세요. 0과 비교해 1이나 0으로 바꿔야 합니다.

[mistake.check-equals-one]
en: check misses members
ko: check가 원소를 찾지 못함
as-if en: check always printed 0
as-if ko: check가 항상 0을 출력하는
as-if-2 en: check printed 0 for every member but 1
as-if-2 ko: 1을 제외하면 집합에 있어도 check가 0을 출력하는
rule en: check x prints 1 if x is in the set, and otherwise 0.
rule ko: check x는 x가 있으면 1을, 없으면 0을 출력합니다.
look en: A masked bit compared with 1 rather than 0, or a string looked up among numbers.
look ko: &의 결과를 0이 아니라 1과 비교하거나, 정수 집합에서 문자열을 찾는지 보세요.

[mistake.check-inverted]
en: check is reversed
ko: check의 결과가 반대
as-if en: check printed 0 for a member and 1 otherwise
as-if ko: check가 x가 있으면 0을, 없으면 1을 출력하는
rule en: check x prints 1 if x is in the set, and otherwise 0.
rule ko: check x는 x가 있으면 1을, 없으면 0을 출력합니다.
look en: The two branches of check.
look ko: check의 두 분기가 서로 바뀌었는지 보세요.

[mistake.all-misses-20]
en: all misses 20
ko: all에서 20이 빠짐
as-if en: 'all' made the set 1 to 19
as-if ko: all이 집합을 1~19로 만드는
rule en: Every 'all' makes the set 1 to 20, whatever came before.
rule ko: all은 앞에서 무엇을 했든 집합을 1부터 20까지로 만듭니다.
look en: range(1, 20), or (1 << 20) - 1 when x is bit x.
look ko: range(1, 20)을 썼거나, x번 비트를 쓰면서 (1 << 20) - 1을 넣는지 보세요.

[mistake.all-misses-1]
en: all misses 1
ko: all에서 1이 빠짐
as-if en: 'all' made the set 2 to 20
as-if ko: all이 집합을 2~20으로 만드는
rule en: Every 'all' makes the set 1 to 20, whatever came before.
rule ko: all은 앞에서 무엇을 했든 집합을 1부터 20까지로 만듭니다.
look en: 'all' filling from index 1 while the other commands use x - 1.
look ko: 다른 명령은 x-1을 쓰는데 all만 인덱스 1부터 채우는지 보세요.

[mistake.all-wrong-type]
en: all leaves nothing to find
ko: all 뒤에 아무것도 찾지 못함
as-if en: 'all' emptied the set
as-if ko: all이 집합을 비우는
rule en: Every 'all' makes the set 1 to 20, whatever came before.
rule ko: all은 앞에서 무엇을 했든 집합을 1부터 20까지로 만듭니다.
look en: 'all' storing numbers where the other commands use strings, or 1 << 21 without its - 1.
look ko: 다른 명령은 문자열을 쓰는데 all만 정수를 넣거나, 1 << 21에서 1을 빼지 않았는지 보세요.

[mistake.all-aliased]
en: all shares its set
ko: all이 원본을 공유함
as-if en: changes after 'all' also changed what 'all' restores, until the next 'empty'
as-if ko: all부터 다음 empty까지의 변경이 all의 원본에도 적용되는
as-if-2 en: every change after 'all', even 'empty', also changed what 'all' restores
as-if-2 ko: all 뒤의 모든 변경이 empty까지 포함해 all의 원본에도 적용되는
rule en: Every 'all' makes the set 1 to 20, whatever came before.
rule ko: all은 앞에서 무엇을 했든 집합을 1부터 20까지로 만듭니다.
look en: s = FULL, which gives one object two names. Assign a copy.
look ko: s = FULL처럼 같은 객체를 가리키게 하는지 보세요. 복사본을 대입해야 합니다.

[mistake.all-once]
en: all works only once
ko: all이 한 번만 동작함
as-if en: every 'all' after the first emptied the set
as-if ko: 두 번째 all부터는 집합을 비우는
rule en: Every 'all' makes the set 1 to 20, whatever came before.
rule ko: all은 앞에서 무엇을 했든 집합을 1부터 20까지로 만듭니다.
look en: A generator or map made once: the first 'all' uses it up.
look ko: 한 번 만든 제너레이터나 map을 다시 쓰는지 보세요. 첫 all에서 모두 소진됩니다.

[mistake.all-ignored]
en: all does nothing
ko: all이 무시됨
as-if en: 'all' did nothing
as-if ko: all이 아무 일도 하지 않는
rule en: Every 'all' makes the set 1 to 20, whatever came before.
rule ko: all은 앞에서 무엇을 했든 집합을 1부터 20까지로 만듭니다.
look en: A comparison that fails, as with a line end left on the word, or a result that is never
    assigned.
look ko: 단어 끝에 줄바꿈이 남아 비교에 실패하거나, 결과를 집합에 대입하지 않는지 보세요.

[mistake.empty-ignored]
en: empty does nothing
ko: empty가 무시됨
as-if en: 'empty' did nothing
as-if ko: empty가 아무 일도 하지 않는
rule en: 'empty' takes every number out of the set.
rule ko: empty는 집합의 수를 모두 뺍니다.
look en: clear without its parentheses, or C++'s empty(), which only asks.
look ko: clear에 괄호가 빠졌거나, 비었는지 묻기만 하는 C++의 empty()를 불렀는지 보세요.

[mistake.empty-misses-20]
en: empty leaves 20
ko: empty 뒤에 20이 남음
as-if en: 'empty' left 20 in the set
as-if ko: empty가 20은 빼지 않는
rule en: 'empty' takes every number out of the set.
rule ko: empty는 집합의 수를 모두 뺍니다.
look en: A clearing loop that ends before 20.
look ko: 비우는 반복문이 20 앞에서 끝나는지 보세요.
