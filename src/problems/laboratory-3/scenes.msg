[panel.laboratory]
en: Laboratory
ko: 연구소

[look.wall]
en: a wall
ko: 벽

[look.active]
en: a chosen virus
ko: 고른 바이러스

[look.inactive]
en: a virus that is not chosen, and when it is reached
ko: 고르지 않은 바이러스와 그 칸에 도달한 시각

[look.last]
en: the cell that decides the time
ko: 시간을 결정하는 칸

[look.unfilled]
en: a cell that is never reached
ko: 끝내 닿지 못하는 칸

[counter.seconds]
en: seconds
ko: 걸린 시간

[word.cell]
en: ({0}, {1})
ko: ({0}, {1})

[caption.start]
en: {0} {0|virus|viruses}, with {1} to be activated. The best choice follows.
ko: 바이러스 {0}개 중 {1}개를 활성화합니다. 가장 좋은 선택을 따라가 봅니다.

[caption.start-given]
en: {0} {0|virus|viruses}, with {1} to be activated. What follows is the other side's choice, by
    these rules.
ko: 바이러스 {0}개 중 {1}개를 활성화합니다. 반대쪽과 같은 바이러스를 고르면서 이쪽 규칙을 적용해
    봅니다.

[caption.choose]
en: The virus at ({0}, {1}) is chosen.
ko: ({0}, {1})의 바이러스를 고릅니다.

[caption.refused]
en: These rules never try the choice that adds the virus at ({0}, {1}) here.
ko: 이쪽 규칙에서는 여기에 ({0}, {1})의 바이러스를 더한 조합을 따져 보지 않습니다.

[caption.spread]
en: The chosen viruses spread. Each cell shows the second at which it is reached.
ko: 고른 바이러스가 퍼집니다. 칸의 수는 바이러스가 도달한 시각입니다.

[caption.time]
en: No cell that counts is reached later than ({0}, {1}), so this choice takes {2}
    {2|second|seconds}.
ko: 채워야 할 칸 중 ({0}, {1})에 가장 늦게 도달하므로 이 선택은 {2}초가 걸립니다.

[caption.time-full]
en: There is no empty cell to fill, so this choice takes {0} {0|second|seconds}.
ko: 채울 빈칸이 없으므로 이 선택은 {0}초가 걸립니다.

[caption.time-never]
en: ({0}, {1}) is never reached, so this choice fails.
ko: ({0}, {1})에 끝내 닿지 못하므로 이 선택은 실패입니다.

[caption.end]
en: No choice is quicker, so the answer is {0}.
ko: 더 빠른 선택은 없으므로 답은 {0}입니다.

[caption.end-never]
en: No choice that is tried succeeds, so the answer is {0}.
ko: 따져 본 선택이 모두 실패하므로 답은 {0}입니다.

[caption.end-other]
en: Over all the choices that they try, these rules answer {0}.
ko: 이쪽 규칙으로 모든 경우를 따진 답은 {0}입니다.

[situation.inactive]
en: there were more than M viruses
ko: 바이러스가 M개보다 많은

[situation.several-active]
en: two or more viruses were chosen
ko: 바이러스를 두 개 이상 고르는

[situation.later-choice]
en: the first M viruses were not the best choice
ko: 맨 앞의 M개가 최선의 선택이 아닌

[situation.no-empty]
en: no cell was empty
ko: 빈칸이 하나도 없는

[situation.some-fail]
en: some choices failed and others did not
ko: 일부 선택만 실패한

[situation.all-fail]
en: every choice failed
ko: 모든 선택이 실패한

[situation.through-virus]
en: the spread went through an inactive virus to an empty cell
ko: 비활성 바이러스를 거쳐 빈칸으로 퍼진

[situation.virus-chain]
en: the spread went through two inactive viruses in a row
ko: 비활성 바이러스를 연달아 지나간

[situation.virus-last]
en: an inactive virus was reached after the last empty cell
ko: 마지막 빈칸보다 늦게 닿는 비활성 바이러스가 있는

[situation.virus-unreached]
en: the empty cells were filled but a virus was never reached
ko: 빈칸은 다 채웠지만 닿지 못한 바이러스가 있는

[situation.longer-than-sides]
en: the least time was over 2N
ko: 최소 시간이 2N초를 넘는

[situation.very-long]
en: the least time was 1,000 or more
ko: 최소 시간이 1,000초 이상인
