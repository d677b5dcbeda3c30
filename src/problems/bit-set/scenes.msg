[panel.set]
en: Numbers 1 to 20 (1: in the set)
ko: 1~20의 포함 여부(1: 있음)

[look.named-number]
en: the number in the command
ko: 명령에 나온 수

[counter.size]
en: members
ko: 원소 수

[caption.start]
en: The set is empty, with {0} {0|command|commands} to come.
ko: 공집합에서 시작해 명령 {0}개를 수행합니다.

[caption.goes-in]
en: {0} {1}: it was absent, and is now in the set.
ko: {0} {1}: 집합에 없던 {1:이} 들어갑니다.

[caption.goes-out]
en: {0} {1}: it was in the set, and is now out.
ko: {0} {1}: 집합에 있던 {1:이} 빠집니다.

[caption.stays-in]
en: {0} {1}: it was already in the set, and stays in.
ko: {0} {1}: {1:은} 이미 집합에 있고 그대로 남습니다.

[caption.stays-out]
en: {0} {1}: it was absent, and stays out.
ko: {0} {1}: {1:은} 집합에 없었고 여전히 없습니다.

[detail.also-in]
en: {0} went in, though the command does not name it.
ko: 명령에 없는 {0:이} 들어갔습니다.

[detail.also-out]
en: {0} went out, though the command does not name it.
ko: 명령에 없는 {0:이} 빠졌습니다.

[caption.member]
en: check {0}: it is in the set. Print {1}.
ko: check {0}: 집합에 있습니다. {1:을} 출력합니다.

[caption.absent]
en: check {0}: it is not in the set. Print {1}.
ko: check {0}: 집합에 없습니다. {1:을} 출력합니다.

[caption.now-empty]
en: {0}: the set is now empty.
ko: {0}: 공집합이 됩니다.

[caption.now-holds]
en: {0}: the set now holds {1} {1|number|numbers}.
ko: {0}: 이제 집합의 원소는 {1}개입니다.

[situation.add-present]
en: a member was added again
ko: 이미 있는 수를 add한

[situation.remove-absent]
en: an absent number was removed
ko: 없는 수를 remove한

[situation.second-all]
en: 'all' came more than once
ko: all이 두 번 이상 나온

[situation.all-restores]
en: a later 'all' had to put numbers back
ko: 빠졌던 수를 all로 다시 채운

[situation.change-after-all]
en: the set was changed after 'all'
ko: all 뒤에 집합을 바꾼

[situation.change-after-empty]
en: the set was changed after 'empty'
ko: empty 뒤에 집합을 바꾼

[situation.check-untouched]
en: a number was checked before anything had touched it
ko: 한 번도 건드리지 않은 수를 check한

[situation.check-added]
en: a number was checked after 'add' put it in
ko: add로 넣은 수를 check한

[situation.check-added-again]
en: a member was added again, then checked
ko: 이미 있는 수를 add한 뒤 check한

[situation.check-removed]
en: a number was checked after 'remove' took it out
ko: remove로 뺀 수를 check한

[situation.check-removed-again]
en: an absent number was removed, then checked
ko: 없는 수를 remove한 뒤 check한

[situation.check-toggled-in]
en: a number was checked after 'toggle' put it in
ko: toggle로 넣은 수를 check한

[situation.check-toggled-out]
en: a number was checked after 'toggle' took it out
ko: toggle로 뺀 수를 check한

[situation.check-after-all]
en: a number was checked as 'all' had left it
ko: all로 채운 수를 그대로 check한

[situation.check-after-empty]
en: a number was checked as 'empty' had left it
ko: empty로 비운 수를 그대로 check한

[situation.check-member]
en: a member was checked
ko: 집합에 있는 수를 check한

[situation.check-among-others]
en: a number was checked while others were in the set
ko: 집합에 다른 수가 들어 있을 때 check한

[situation.check-smallest]
en: 1 was checked
ko: 1을 check한

[situation.check-largest]
en: 20 was checked
ko: 20을 check한

[situation.two-digits]
en: a number had two digits
ko: 두 자리 수가 나온

[situation.last-checks]
en: the last command was a check
ko: 마지막 명령이 check인

[situation.no-output]
en: there was nothing to print
ko: 출력할 것이 없는

[situation.many-commands]
en: there were more than 32,767 commands
ko: 명령이 32,767개보다 많은
