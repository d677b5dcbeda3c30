[mistake.spiral-directions]
en: Directions of the spiral
ko: 나선의 방향 순서를 씀
as-if en: directions 1 to 4 were left, down, right and up
as-if ko: 방향 1~4가 왼쪽, 아래, 오른쪽, 위인
rule en: A cast's directions 1 to 4 are up, down, left and right.
rule ko: 시전 방향 1~4는 위, 아래, 왼쪽, 오른쪽입니다.
look en: One table of directions that serves both the spiral and the casts.
look ko: 나선과 시전에 같은 방향 배열을 쓰는지 보세요.

[mistake.smashed-score]
en: Smashed beads score
ko: 깨진 구슬에도 점수를 줌
as-if en: smashed beads scored too
as-if ko: 블리자드에 깨진 구슬도 점수가 되는
rule en: Only beads that explode score.
rule ko: 점수는 폭발한 구슬에서만 얻습니다.
look en: A count that the smash adds to.
look ko: 구슬을 깨뜨릴 때도 개수를 세는지 보세요.

[mistake.slides-during-smash]
en: Slides during the smash
ko: 깨뜨리는 도중에 당김
as-if en: the beads slid after each smashed cell, from the nearest
as-if ko: 가까운 칸부터 하나 깨뜨릴 때마다 구슬을 당기는
rule en: All s cells are smashed first, and only then do the beads slide.
rule ko: s칸을 모두 깨뜨린 뒤에 구슬을 당깁니다.
look en: Removing from a list by rising index, which shifts the later ones.
look ko: 리스트에서 앞쪽 인덱스부터 삭제해 뒤의 인덱스가 밀리는지 보세요.

[mistake.one-wave]
en: No chain of explosions
ko: 연쇄 폭발 없음
as-if en: a cast exploded and slid only once
as-if ko: 시전마다 폭발이 한 번만 일어나는
rule en: Exploding and sliding repeat until there is no run of four or more.
rule ko: 네 개 이상인 그룹이 없어질 때까지 폭발과 당기기를 되풀이합니다.
look en: An if where a loop is needed, or a flag that is reset too early.
look ko: 반복문 대신 if를 썼거나 폭발 여부 플래그를 너무 일찍 초기화하는지 보세요.

[mistake.one-run-at-a-time]
en: One run at a time
ko: 한 그룹씩 터뜨림
as-if en: only the innermost long run exploded before each slide
as-if ko: 가장 안쪽 그룹 하나만 터뜨리고 바로 당기는
rule en: All runs of four or more explode at once, before any bead slides.
rule ko: 네 개 이상인 그룹은 구슬을 당기기 전에 모두 동시에 폭발합니다.
look en: A stack, or a removal in the middle of the scan, that joins runs too soon.
look ko: 스택을 쓰거나 훑는 도중에 삭제해서 그룹이 너무 일찍 합쳐지는지 보세요.

[mistake.last-run-safe]
en: Last run never explodes
ko: 마지막 그룹이 터지지 않음
as-if en: the outermost run never exploded
as-if ko: 가장 바깥 그룹은 폭발하지 않는
rule en: Every run of four or more explodes, the outermost too.
rule ko: 가장 바깥 그룹도 네 개 이상이면 폭발합니다.
look en: A loop that tests a run only when the colour changes. Test once more after it.
look ko: 색이 바뀔 때만 그룹을 검사하는지 보세요. 반복문이 끝난 뒤 한 번 더 검사해야 합니다.

[mistake.wrong-run-length]
en: Wrong length explodes
ko: 폭발 기준이 다름
as-if en: runs of three exploded too
as-if ko: 세 개짜리 그룹도 폭발하는
as-if-2 en: a run needed five beads to explode
as-if-2 ko: 그룹이 다섯 개 이상이어야 폭발하는
rule en: A run explodes if it has four beads or more.
rule ko: 그룹은 구슬이 네 개 이상일 때 폭발합니다.
look en: Whether a run's count starts at 0 or 1, and > against >=.
look ko: 개수를 0부터 세는지 1부터 세는지, >와 >= 중 무엇을 썼는지 보세요.

[mistake.score-unweighted]
en: Every bead scores 1
ko: 모든 구슬이 1점
as-if en: every exploded bead scored 1
as-if ko: 폭발한 구슬이 모두 1점인
rule en: An exploded bead scores its colour: 1, 2 or 3.
rule ko: 폭발한 구슬은 색 번호만큼, 곧 1, 2, 3점을 얻습니다.
look en: A length that is added without multiplying it by the colour.
look ko: 그룹의 길이에 색 번호를 곱하는지 보세요.

[mistake.last-run-dropped]
en: Last run dropped
ko: 마지막 그룹을 빠뜨림
as-if en: the outermost run gave no beads in regrouping
as-if ko: 가장 바깥 그룹은 변화하지 않고 사라지는
rule en: Every run becomes two beads, the outermost too.
rule ko: 가장 바깥 그룹도 구슬 두 개로 바뀝니다.
look en: A loop that writes a run only when the colour changes. Write once more after it.
look ko: 색이 바뀔 때만 그룹을 기록하는지 보세요. 반복문이 끝난 뒤 한 번 더 기록해야 합니다.

[mistake.pair-swapped]
en: Colour before length
ko: 개수와 색의 순서가 반대
as-if en: a run became its colour and then its length
as-if ko: 그룹이 색, 개수의 순서로 바뀌는
rule en: A run becomes its length first, and then its colour.
rule ko: 그룹은 개수, 색의 순서로 바뀝니다.
look en: The order of the two new beads.
look ko: 새 구슬 두 개를 넣는 순서를 보세요.

[mistake.last-cell-unused]
en: Last cell unused
ko: 마지막 칸을 쓰지 않음
as-if en: regrouping kept at most N² - 2 beads
as-if ko: 변화한 구슬을 N² - 2개까지만 남기는
rule en: The spiral holds N² - 1 beads, up to the top left cell.
rule ko: 나선에는 왼쪽 위 칸까지 구슬 N² - 1개가 들어갑니다.
look en: The limit on the new list, and whether its index 0 is the shark.
look ko: 새 리스트를 자르는 길이와, 0번 인덱스가 상어 칸인지 보세요.

[mistake.bead-from-nothing]
en: A bead from nothing
ko: 없던 구슬이 생김
as-if en: regrouping an empty spiral gave one bead of colour 1
as-if ko: 빈 나선이 변화하면 1번 색 구슬이 하나 생기는
rule en: With no beads, regrouping does nothing.
rule ko: 구슬이 없으면 변화 단계에서 아무 일도 일어나지 않습니다.
look en: A last run that is written even when there was none.
look ko: 구슬이 없을 때도 마지막 그룹을 기록하는지 보세요.
