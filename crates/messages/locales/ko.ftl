### Every message of ricochet, in Korean. `en.ftl` has the comments.

language-in-english = Korean
language-name = 한국어

## Terms

name = { $name ->
    [robot] 로봇
    [any] 아무
    [red] 빨강
    [green] 초록
    [blue] 파랑
    [yellow] 노랑
    [silver] 은색
    [purple] 보라
    [orange] 주황
    [cyan] 청록
    [circle] 원
    [square] 사각형
    [triangle] 삼각형
    [hexagon] 육각형
    [vortex] 소용돌이
   *[other] { $name }
}
direction = { $direction ->
    [up] 위
    [down] 아래
    [left] 왼쪽
   *[right] 오른쪽
}
family = { $kind ->
    [single] 리코쳇 로봇 보드
    [marbles] 구슬 탈출 보드
    [multi] 보드게임 퍼즐
    [ice] 얼음 퍼즐
   *[other] 퍼즐
}
move-count = { $count }번 { $kind ->
    [marbles] 기울이기
   *[other] 이동
}
next-round = 다음 라운드

## Parts of faults

fix-copy-dump = DriftingDroids에서 덤프 전체를 다시 복사하세요
fix-align = 한 칸을 세 글자 너비로 그리고, `+`와 `|`로 시작하는 줄을 번갈아 쓰세요
fix-other-board = 이 문제의 제한에 맞는 보드를 쓰세요
fix-free-cell = 빈칸으로 옮기세요
fix-keep-one = 하나만 남기세요
fix-ask-less = 시간을 늘리거나, 보드를 키우거나, 조건을 줄여 보세요
example-id = `0765+41+2E21BD0F+1C`
example-json = {"{\"width\":5,\"height\":4,\"walls\":[[0,1,\"E\"]],\"robots\":{\"red\":[0,0]},\"target\":{\"at\":[1,3],\"robot\":\"red\"}}"}
example-legend = `wall=# start=S exit=E`
example-facts = `dim(1..N).`, `barrier(X,Y,east).`, `pos(red,X,Y).`, `target(red,X,Y).`, `length(N).`

## Faults: rows of cells

too-many-cells = 보드의 칸이 { $most }(2^28)개를 넘습니다
    .fix = 더 작은 보드를 쓰세요
ragged-row = 행의 길이가 다릅니다. 이 행은 { $found }칸인데 다른 행은 { $wanted }칸입니다
    .fix = 모든 행의 길이가 같도록 여기서 { $gap }칸을 { $is_short ->
        [true] 늘리세요
       *[false] 줄이세요
    }
unknown-cell = 보드에 쓸 수 없는 문자입니다: `{ $text }`
    .fix = { $kind ->
        [single] { letters-of-single }
        [marbles] { letters-of-marbles }
       *[multi] { letters-of-multi }
    }
second-piece = { PARTICLE($part, "이", "가") } 두 번 나옵니다(`{ $letter }`)
    .fix = `{ $letter }` 하나만 남기고, 보드가 여러 개라면 사이에 빈 줄을 넣으세요
missing-piece = 보드에 { PARTICLE($part, "이", "가") } 없습니다(`{ $letter }`)
    .fix = 한 칸에 `{ $letter }` 문자를 쓰세요
shared-cell = { PARTICLE($first, "과", "와") } { PARTICLE($second, "이", "가") } { $cell }에서 겹칩니다
    .fix = 서로 다른 칸에 놓으세요
outside-board = { $cell }의 { PARTICLE($part, "이", "가") } { $size } 보드 밖에 있습니다
    .fix = 행, 열 순서로 0부터 세세요
on-blocked-cell = { $cell }의 { PARTICLE($part, "이", "가") } 장애물 위에 있습니다
    .fix = { fix-free-cell }

## Faults: legends, and levels on ice

bad-legend = 범례로 읽을 수 없습니다: `{ $text }`
    .fix = { example-legend }처럼 역할과 문자를 쓰세요
unknown-role = 알 수 없는 역할입니다: `{ $name }`
    .fix = { $known } 중 하나를 쓰세요
bad-symbol = `{ $text }`에 한 글자도 정수도 아닌 값이 있습니다
    .fix = 값은 쉼표로 구분하고, 공백과 쉼표 자체는 `space`, `comma`로 쓰세요
role-twice = 범례에 `{ $role }` 역할이 두 번 나옵니다
    .fix = `{ $role }=a,b`처럼 한 번에 쓰세요
two-roles = 범례에서 `{ $symbol }`에 역할이 둘 이상 있습니다: { $roles }
    .fix = 하나만 남기세요. `start`와 `goal`만 각각 `grip`과 함께 쓸 수 있습니다
legend-too-long = 한 역할의 값이 { $most }개를 넘습니다
    .fix = 퍼즐에 쓰인 값만 남기세요
no-role = 범례에 역할이 없는 문자입니다: `{ $text }`
    .fix = `floor={ $text }`, `wall={ $text }`처럼 역할을 주거나 그 칸을 고치세요
not-one-cell = 한 글자도 정수도 아닌 칸입니다: `{ $text }`
    .fix = 범례에 있는 값을 쓰세요
no-role-if-empty = 범례에 역할이 없는 숫자입니다: `{ $number }`
    .fix = `floor={ $number }`처럼 역할을 주세요. Tiled는 빈 칸을 맵에서는 0, CSV에서는 -1로 쓰고, CSV에서는 타일 번호도 1씩 작습니다
empty-cell = 표에 비어 있는 칸이 있습니다
    .fix = 그 칸을 채우거나, `floor=space`처럼 빈 칸에 역할을 주세요
empty-row = 위의 빈 줄이 공백뿐인 행인지 퍼즐의 끝인지 알 수 없습니다
    .fix = 퍼즐 위에 `size: 8x10`처럼 크기를 쓰거나 빈 줄을 지우세요
no-start = 퍼즐에 시작 위치가 없습니다
    .fix = 범례에 `start=S`처럼 그 문자를 쓰거나, 행과 열을 지정하세요
    .advice = 범례에 `start=S`처럼 그 문자를 쓰거나 `--start 행,열` 옵션을 주세요
lone-portal = { $cell } 칸의 포털에 짝이 없습니다
    .fix = 포털 문자는 각각 정확히 두 번 쓰세요
third-portal = { $cell } 칸의 포털은 같은 종류의 세 번째 포털입니다
    .fix = `portal=1,2`처럼 쌍마다 다른 문자를 쓰세요
door-without-key = { $cell } 칸에 문이 있는데 보드에 열쇠가 없습니다
    .fix = 열쇠를 먼저 놓거나 문을 치우세요
too-many-fixtures = 레벨 하나에는 보석, 열쇠, 깨지는 벽을 합쳐 { $most }개, 상자를 { $crates }개까지 놓을 수 있습니다
    .fix = 몇 개를 치우세요
second-start = 시작 위치가 두 번 나옵니다
    .fix = 하나만 남기고, 퍼즐이 여러 개라면 사이에 빈 줄을 넣으세요
no-goal = 퍼즐에 목표 지점도 출구도 없습니다
    .fix = 범례에 `goal=G`, `exit=E`처럼 그 문자를 쓰거나, 목표 지점의 행과 열을 지정하세요
    .advice = 범례에 `goal=G`, `exit=E`처럼 그 문자를 쓰거나 `--goal 행,열` 옵션을 주세요
shown-elsewhere = { PARTICLE($part, "이", "가") } { $given }에 지정되었는데 퍼즐의 { $shown }에도 있습니다
    .fix = { fix-keep-one }
not-on-floor = { $cell }의 { PARTICLE($part, "이", "가") } 빈칸이나 멈추는 칸 위에 있지 않습니다
    .fix = 다른 칸으로 옮기세요. 행, 열 순서로 0부터 셉니다
bad-setting = `{ $key }` 값이 없거나 형식에 맞지 않습니다
    .fix = 다음과 같이 쓰세요: { $example }
misspelt = `{ $key }` 부분은 `{ $known }`의 오타로 보입니다
    .fix = `{ $known }`(으)로 고치거나, 헷갈리지 않는 다른 이름을 쓰세요
stray-setting = 이 설정이 어느 레벨의 것인지 알 수 없습니다
    .fix = 레벨의 행 바로 위에 한 줄로 따로 쓰세요
unknown-width = 공백이 바닥인데 행의 길이가 서로 달라서 레벨의 너비를 알 수 없습니다
    .fix = 편집기가 줄 끝의 공백을 지웠을 수 있습니다. 행 위에 `size: { $rows }x{ $width }`처럼 실제 크기를 쓰세요
setting-twice = 같은 설정이 두 번 나옵니다
    .fix = { fix-keep-one }
other-alphabet-if-guessed = 이 퍼즐은 다른 문자로 쓰여 있습니다
    .fix = 퍼즐 위에 `legend: { $guess }`처럼 각 문자의 역할을 쓰세요
    .advice = { advice-legend }

## Faults: tiled's maps

tiled-xml = 맵 파일이 손상되었습니다 ({ $why })
    .fix = Tiled에서 맵을 다시 저장하세요
tiled-offset = `{ $layer }` 레이어에 오프셋이 있어서 타일이 제 칸에 그려지지 않습니다
    .fix = 오프셋을 0으로 두고 타일 자체를 옮기세요
tiled-object = `{ $layer }` 레이어에 타일이나 템플릿이 오브젝트로 놓여 있어서 어느 칸인지 알 수 없습니다
    .fix = 타일 레이어에 그리거나 지우세요
tiled-infinite = 무한 맵이라서 가장자리가 없습니다
    .fix = Tiled의 맵 속성에서 Infinite를 끄세요
tiled-orientation = 이 맵의 칸은 행과 열로 반듯하게 놓여 있지 않습니다
    .fix = Orthogonal이나 Isometric 맵을 쓰세요
tiled-compression = 이 레이어의 압축 방식은 읽을 수 없습니다
    .fix = 맵 속성의 Tile Layer Format을 CSV나 Base64(zlib, gzip, 압축 없음)로 바꾸세요
tiled-data = `{ $layer }` 레이어의 타일 번호가 { $size } 맵의 칸과 맞지 않습니다
    .fix = Tiled에서 맵을 다시 저장하세요
tiled-hidden = `{ $layer }` 레이어가 숨겨져 있어서 그 타일을 써야 할지 알 수 없습니다
    .fix = 레이어를 보이게 하거나 지우세요
tiled-no-layer = 맵에 타일 레이어가 없습니다
    .fix = 타일 레이어에 퍼즐을 그리세요
tiled-too-large = 맵의 레이어를 모두 합치면 { $most }칸이 넘거나, 그룹이 너무 깊습니다
    .fix = 레이어를 합치거나 더 작은 맵을 쓰세요

## Faults: the board game's parts

board-size = 보드의 크기가 { $size }입니다
    .fix = 행과 열의 수를 1 이상 { $square } 이하로 하세요. 전체가 { $cells }칸 이하라면 한 변은 { $longest }칸까지 됩니다
robot-count = 보드에 로봇이 { $count }대 있습니다
    .fix = 1대 이상 { $most }대 이하로 하세요
bad-name = 로봇 이름으로 쓸 수 없습니다: `{ $name }`
    .fix = 문자, 숫자, `_`, `-`로 24자까지 쓰세요. `any`는 쓸 수 없습니다
unknown-colour = 알 수 없는 색입니다: `{ $name }`
    .fix = 로봇의 이름이나 { $known } 중 하나를 쓰세요
second-robot = { $name } 로봇이 두 대 있습니다
    .fix = 로봇마다 다른 색을 쓰세요
robots-overlap = { $first } 로봇과 { $second } 로봇이 { $cell }에서 겹칩니다
    .fix = 로봇마다 다른 칸에 놓으세요
second-barrier = { $cell }에 대각선 벽이 두 개 있습니다
    .fix = { fix-keep-one }
robot-on-barrier = { $name } 로봇이 { $cell }의 대각선 벽 위에서 출발합니다
    .fix = { fix-free-cell }
missing-finisher = 목표 지점에 도착해야 하는 { $name } 로봇이 보드에 없습니다
    .fix = 그 로봇을 추가하거나 목표 지점의 색을 바꾸세요
no-target = 퍼즐에 목표 지점이 없습니다
    .fix = 목표 지점을 표시하거나 고르세요
    .advice = 목표 지점을 표시하거나 `--target` 옵션으로 고르세요
second-target = 목표 지점이 두 번 나옵니다
    .fix = 퍼즐 하나에 목표 지점을 하나만 남기세요
bad-target = 목표 지점으로 읽을 수 없습니다: `{ $text }`
    .fix = 색과 모양(`red circle`, `vortex`)이나 행과 열(`3,4`, `blue 3,4`)을 쓰세요
no-printed-targets = 이 보드에는 로봇들이 갈 목표가 인쇄되어 있지 않습니다
    .fix = `3,4`처럼 행과 열을 쓰세요
target-not-printed = 이 보드에 인쇄되지 않은 목표입니다: `{ $text }`
    .fix = { $count ->
        [0] `3,4`처럼 행과 열을 쓰세요
       *[other] 다음 중에서 고르세요: { $printed }
    }

## Faults: a board that a judge could not give

judges-family = { $problem } 문제의 입력은 { $wanted }인데, 이것은 { $found }입니다
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-size = 보드의 크기는 { $size }인데, { $problem } 문제는 행과 열의 수가 { $least } 이상 { $most } 이하입니다
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-limit = 이동 횟수 제한이 { $limit }인데, { $problem } 문제에서는 1 이상 { $most } 이하입니다
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-rules = { $problem } 문제는 로봇이 4대 이하이고 첫 번째 로봇이 도착해야 하며, 벽이나 대각선 벽, 추가 규칙이 없습니다
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-tiles = { $problem } 문제의 레벨은 출구가 하나이고, `{ $legend }`의 역할만 쓰며, 가장자리는 `{ $edge }`입니다
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
judges-start = { $problem } 문제에서 로봇은 항상 { $cell } 칸에서 출발합니다
    .fix = { fix-other-board }
    .advice = { advice-no-problem }
set-size = 여기에는 너비와 높이, 그리고 그만큼의 행이 오거나 `0 0`이 와야 합니다
    .fix = 이 세트와 바로 앞 세트의 높이와 행을 확인하세요
open-border = { $problem } 문제는 가장자리가 모두 벽인데, { $cell } 칸이 뚫려 있습니다
    .fix = 그 칸에 `#`을 쓰세요
    .advice = 그 칸에 `#`을 쓰거나, `--problem` 옵션을 빼서 보드 바깥을 벽으로 치세요

## Faults: text as a whole

no-puzzle = 퍼즐을 찾지 못했습니다
    .fix = `R..D` 같은 행이나 그 목록, 게임 ID, JSON 퍼즐, 텍스트 그림을 입력하세요
second-puzzle = 여기서 두 번째 퍼즐이 시작됩니다
    .fix = 퍼즐을 하나만 입력하세요
puzzle-too-long = 이 퍼즐은 { $most } MiB를 넘습니다
    .fix = 주석과 공백을 지우세요. 그만큼 긴 퍼즐은 없습니다
not-text = 널 바이트가 들어 있어 텍스트로 읽을 수 없습니다
    .fix = UTF-8, UTF-16, CP949 중 하나로 된 텍스트나 CSV 파일로 저장하세요

## Faults: pasted rows

empty-board = 보드가 비어 있습니다
    .fix = 목록 안에 행을 넣으세요
empty-field = 스프레드시트에 비어 있는 셀이 있습니다
    .fix = 빈칸마다 `.`을 쓰세요
gap-in-board = 빈 줄이나 다른 글 때문에 보드가 여기서 둘로 나뉜 것 같습니다
    .fix = 행을 모두 이어서 쓰거나, 보드에 속하지 않는 행을 지우세요
row-in-code = 이 행은 변수나 식으로 되어 있어 읽을 수 없습니다
    .fix = 모든 행을 문자열로 직접 쓰세요
line-without-puzzle = 퍼즐 목록의 이 줄에는 읽을 수 있는 퍼즐이 없습니다
    .fix = 이 줄을 고치거나 지우세요
unopened-list = 목록의 앞부분이 없습니다
    .fix = 첫 괄호부터 보드 전체를 복사하세요
damaged-row = 행처럼 보이는 줄에 쓸 수 없는 문자가 있습니다: `{ $letter }`
    .fix = 행이라면 고치고, 아니라면 지우세요
text-beside-row = 이 행 옆에 다른 글이 있습니다
    .fix = 행이라면 고치고, 아니라면 지우세요
partly-commented = 이 보드는 일부 행만 주석 처리되어 있습니다
    .fix = 보드에 속하지 않는 행은 지우고, 속하는 행에서는 주석 기호를 지우세요
size-mismatch = 첫 줄에 적힌 크기는 { $rows }x{ $columns }인데 보드는 { $size }입니다
    .fix = `{ $height } { $width }`처럼 세로 크기부터 쓰거나 행을 고치세요
size-without-board = 크기만 있고 그 뒤에 보드가 없습니다
    .fix = 다음 줄부터 행을 쓰세요
unclosed-list = 목록이 닫히지 않았습니다
    .fix = 마지막 괄호까지 보드 전체를 복사하세요
missing-quote = 이 행에 따옴표가 빠졌습니다
    .fix = 모든 행을 따옴표로 감싸세요
nested-too-deeply = 괄호가 { $most }겹을 넘습니다
    .fix = 보드에는 한두 겹이면 충분합니다

## Faults: the JSON puzzle

json-syntax = JSON 문법에 맞지 않습니다
    .fix = 다음과 같은 꼴로 쓰세요: { example-json }
json-comma = 쉼표가 빠졌습니다
    .fix = 값과 값 사이에 쉼표를 넣으세요
json-too-large = 이 객체에 든 값이 { $most }개를 넘습니다
    .fix = 각 행은 문자열 하나로, 각 퍼즐은 별도의 객체로 쓰세요
json-cut = 이 괄호가 닫히지 않았습니다
    .fix = 마지막 괄호까지 퍼즐 전체를 복사하세요
json-unknown-key = 알 수 없는 키입니다: `{ $key }`
    .fix = { $known } 중 하나를 쓰세요
json-second-key = `{ $key }` 키가 두 번 나옵니다
    .fix = { fix-keep-one }
json-missing-key = `{ $key }` 키가 없습니다
    .fix = 다음과 같은 꼴로 쓰세요: { example-json }
json-value = `{ $key }`에 쓸 수 없는 값입니다
    .fix = 다음과 같이 쓰세요: { $example }
json-cell = ({ $row }, { $column }) 칸은 보드 밖에 있습니다
    .fix = 행, 열 순서로 0부터 세세요

## Faults: the text picture

picture-not-ascii = 그림에는 ASCII 문자만 쓸 수 있고 탭은 쓸 수 없습니다
    .fix = { fix-align }
picture-misaligned = 이 줄이 그림과 맞지 않습니다
    .fix = { fix-align }
picture-row-cut = 이 행이 중간에 잘렸습니다
    .fix = 마지막 `|`까지 그리세요
bad-wall = 벽도 빈자리도 아닙니다
    .fix = 벽은 맨 윗줄에 맞춰 `---`나 `|`로 쓰세요
unknown-letter = 어느 색에도 해당하지 않는 글자입니다: `{ $letter }`
    .fix = R, G, B, Y, S, P, O, C 중 하나를 쓰거나 `names: K=black` 같은 줄을 추가하세요
bad-names = 글자에 이름을 붙이는 형식이 아닙니다
    .fix = `names: K=black W=white`처럼 쓰세요
unknown-rule = 알 수 없는 규칙입니다
    .fix = `must-turn`과 `no-rebound`만 쓸 수 있습니다
stray-rule = 이 규칙 앞에 그림이 없습니다
    .fix = 그림 바로 아래에 쓰세요
targets-disagree = `*`로 표시한 목표 지점과 다릅니다
    .fix = 이 줄을 고치거나 지우세요

## Faults: the game ID

id-character = 게임 ID에는 16진수 숫자와 `+`만 쓸 수 있습니다
    .fix = { example-id }처럼 쓰세요
id-parts = 게임 ID는 네 부분인데 { $found }개 부분으로 되어 있습니다
    .fix = { example-id }처럼 타일, 로봇 수와 색, 로봇 위치, 목표 지점 순서로 쓰세요
id-digits = 이 부분은 { $wanted }자리여야 하는데 { $found }자리입니다
    .fix = { example-id }처럼 타일, 로봇 수와 색, 로봇마다 두 자리, 목표 지점 순서로 쓰세요
id-colour = 목표 지점의 색을 나타내는 숫자가 아닙니다
    .fix = 빨강은 0, 초록은 1, 파랑은 2, 노랑은 3, 아무 로봇이나 되면 F로 쓰세요
id-other-target = { $cell }의 목표는 { $printed }인데, ID에는 { name } 로봇으로 되어 있습니다
    .fix = 로봇 수 다음 자리나 목표 지점의 위치를 고치세요
id-no-target = 이 타일의 { $cell }에는 인쇄된 목표가 없습니다
    .fix = 타일과 목표 지점의 행, 열을 확인하세요

## Faults: the dump

dump-cut = 덤프가 잘려서 마지막 `!`가 없습니다
    .fix = { fix-copy-dump }
dump-heading = 덤프는 `!DriftingDroids_game!`으로 시작해야 합니다
    .fix = { fix-copy-dump }
dump-checksum = 체크섬이 맞지 않습니다. 덤프 내용의 체크섬은 { $sum }입니다
    .fix = { fix-copy-dump }
dump-version = 덤프의 버전이 { $version }인데, 버전 0만 읽을 수 있습니다
    .fix = { fix-copy-dump }
dump-damaged = 덤프의 데이터가 손상되었거나 중간에 끝납니다
    .fix = { fix-copy-dump }
dump-too-long = 덤프의 압축을 풀면 보드에 필요한 { $needed }바이트를 넘습니다
    .fix = { fix-copy-dump }
dump-length = 덤프에 적힌 길이는 { $claimed }바이트인데 보드는 { $needed }바이트입니다
    .fix = { fix-copy-dump }

## Faults: the ASP competition's facts

bad-fact = 마침표로 끝나는 팩트가 아닙니다
    .fix = 쓸 수 있는 팩트는 { example-facts }입니다
unknown-fact = 알 수 없는 팩트입니다
    .fix = 쓸 수 있는 팩트는 { example-facts }입니다
bad-side = 벽의 방향은 north, east, south, west 중 하나입니다
    .fix = 쓸 수 있는 팩트는 { example-facts }입니다
bad-coordinate = 1 이상 { $most } 이하의 수가 아닙니다
    .fix = 행과 열은 1부터 셉니다
missing-dim = `dim({ $dim })` 팩트가 없습니다
    .fix = 크기를 `dim(1..16).`처럼 쓰세요

## Faults: the planning competition's problems

pddl-cut = 문제의 첫 괄호가 닫히지 않았습니다
    .fix = 파일 전체를 복사하세요
pddl-cell = 칸의 이름이 아닙니다
    .fix = 1 이상 { $most } 이하의 수로 `cell-열-행`처럼 쓰세요
pddl-fact = 알 수 없는 팩트입니다
    .fix = 벽은 `(BLOCKED cell-1-2 north)`, 로봇은 `(at robot-1 cell-1-2)`처럼 쓰세요

## Faults: sWERC's input

swerc-cell = 보드에 쓸 수 없는 문자입니다: `{ $letter }`
    .fix = 빈칸은 `.`, 벽은 `W`, 목표 지점은 `X`로 쓰고, 첫 줄에 적힌 로봇 { $robots }대는 번호로 쓰세요
swerc-width = 이 행은 { $found }칸인데 첫 줄에 적힌 너비는 { $stated }입니다
    .fix = 이 행이나 첫 줄을 고치세요. 첫 줄에는 너비를 높이보다 먼저 씁니다
swerc-height = 첫 줄에 적힌 높이는 { $stated }인데 행은 { $found }개입니다
    .fix = 첫 줄은 로봇 수, 너비, 높이, 이동 횟수 제한 순서입니다
swerc-robots = 첫 줄에 적힌 로봇은 { $stated }대인데 보드에는 { $found }대 있습니다
    .fix = 첫 줄은 로봇 수, 너비, 높이, 이동 횟수 제한 순서입니다

## Faults: moves

needless-robot = 로봇 이름은 보드게임에서만 씁니다
    .fix = 방향만 쓰세요
unknown-robot = 보드에 없는 로봇입니다: `{ $name }`
    .fix = { $robots } 중 하나를 쓰세요
move-without-robot = 어느 로봇을 움직이는지 적혀 있지 않습니다
    .fix = `{ $first }:U`처럼 { $robots } 중 하나를 함께 쓰세요
move-without-direction = 어느 방향으로 움직이는지 적혀 있지 않습니다
    .fix = `U`, `D`, `L`, `R` 중 하나를 덧붙이세요
unknown-direction = 방향을 나타내는 문자가 아닙니다: `{ $letter }`
    .fix = 위는 `U`, 아래는 `D`, 왼쪽은 `L`, 오른쪽은 `R`로 쓰세요

## Faults: a request for levels

level-too-large = 이 종류의 레벨은 행과 열이 { $longest }개 이하여야 만들 수 있습니다
    .fix = 크기를 줄이세요
level-too-small = { $size } { $family }에는 말을 모두 놓을 자리가 없습니다
    .fix = 크기를 키우세요
bad-length = 이동 횟수는 1 이상이어야 하고, 범위는 작은 수부터 씁니다
    .fix = 이동 횟수를 바꾸세요
not-board-game = 방향 전환 규칙, 되돌아가기 금지 규칙, 대각선 벽은 보드게임에만 있습니다
    .fix = 그 규칙을 빼세요
level-robots = 이 보드에는 로봇을 1대 이상 { $most }대 이하로 놓을 수 있습니다
    .fix = 로봇 수를 바꾸세요
barriers-need-tiles = 대각선 벽은 16x16 실물 보드에만 있습니다
    .fix = 크기를 16x16으로 하거나 대각선 벽을 빼세요
walls-are-fixed = 실물 보드는 벽이 정해져 있어서 그 수를 제한할 수 없습니다
    .fix = 크기를 바꾸거나 제한을 빼세요
too-many-positions = 가능한 상태가 너무 많아서 막다른 상태가 없다고 보장할 수 없습니다
    .fix = 로봇을 줄이거나 보드를 작게 하세요
needs-solution = 풀 수 없는 퍼즐에는 길이, 풀이 수, 막다른 상태에 대한 조건을 붙일 수 없습니다
    .fix = 그 조건을 빼세요
cannot-be-unsolvable = 실물 보드에서는 로봇끼리 도우면 거의 모든 목표에 갈 수 있어서 풀 수 없는 퍼즐을 보장할 수 없습니다
    .fix = 로봇을 1대로 하거나 크기를 바꾸세요
curve-needs-lengths = 난이도 곡선에는 이동 횟수의 범위가 필요합니다
    .fix = 풀 수 있는 퍼즐로 하고 범위를 정하세요
not-ice = 범례와 가장자리 설정은 얼음 퍼즐에만 있습니다
    .fix = 종류를 ice로 바꾸거나 그 설정을 빼세요
key-and-door = 열쇠와 문은 둘 다 있어야 풀이에 쓰입니다
    .fix = 범례에 `key`와 `door`를 함께 쓰거나 둘 다 빼세요
sizes-shrink = 팩의 마지막 크기가 첫 크기보다 작습니다
    .fix = `6x6..10x10`처럼 작은 크기를 앞에 쓰세요
sizes-need-curve = 크기가 점점 커지는 것은 팩의 레벨만 가능합니다
    .fix = 크기를 하나만 주거나 { $flag } 옵션을 더하세요
idle-tiles = 조건에 가장 가까운 퍼즐은 범례의 역할이 빠졌거나, 없어도 되는 타일이나 갇힌 빈칸이 있었습니다
    .fix = { fix-ask-less }
    .advice = { advice-ask-less }
no-candidate = 시간 안에 후보를 하나도 완성하지 못했습니다
    .fix = { fix-ask-less }
    .advice = { advice-ask-less }
only-repeats = 더 찾은 퍼즐은 모두 앞의 것과 같았습니다
    .fix = { fix-ask-less }
    .advice = { advice-ask-less }
near-miss = 조건에 가장 가까운 퍼즐은 { $traits }짜리였습니다
    .fix = { fix-ask-less }
    .advice = { advice-ask-less }
level-needs-memory = 이 시드의 다음 퍼즐을 만들려면 제한보다 많은 메모리가 필요합니다
    .fix = 메모리 제한을 늘리세요
    .advice = `--memory-limit` 옵션으로 메모리를 늘리세요

## Faults: a scene that is too much for a picture

picture-too-large = 보드의 크기가 { $size }인데, 그림에는 행과 열을 { $longest }개까지 담을 수 있습니다
    .fix = 더 작은 보드를 그리세요
too-many-marks = 화살표와 거리가 { $marks }개인데, 그림에는 { $most }개까지 담을 수 있습니다
    .fix = 퍼즐만 그리세요
gif-too-large = 보드의 크기가 { $size }인데, GIF에는 행과 열을 { $longest }개까지 담을 수 있습니다
    .fix = 더 많이 담을 수 있는 SVG나 PNG로 저장하세요
search-too-deep = 탐색이 { $depth }단계인데, GIF에는 { $most }단계까지 담을 수 있습니다
    .fix = 거리 지도를 SVG나 PNG로 저장하세요
sheet-too-full = 보드의 칸이 모두 { $cells }개인데, 한 장에는 { $most }개까지 담을 수 있습니다
    .fix = 한 장에 넣는 퍼즐을 줄이세요
no-glyph = PNG와 GIF에는 로마자와 한글만 쓸 수 있는데, 이름에 다른 문자가 있습니다: `{ $letter }`
    .fix = 어떤 문자든 쓸 수 있는 SVG로 저장하거나 이름을 빼세요
gif-too-long = { $moves }번 움직이는 경로인데, GIF에는 { $most }번까지만 담을 수 있습니다
    .fix = 더 많이 담을 수 있는 SVG나 PNG로 저장하세요

near-miss-moves = 이동 { $count }번
near-miss-solutions = 최단 풀이 { $count }개
near-miss-dead-ends = 막다른 상태 { $count }개
letters-of-single = 빈칸은 `.`, 장애물은 `D`, 로봇의 시작 위치는 `R`, 목표 지점은 `G`로 쓰세요
letters-of-marbles = 빈칸은 `.`, 벽은 `#`, 구슬은 `R`과 `B`, 구멍은 알파벳 `O`로 쓰세요
letters-of-multi = 한 칸에는 `###`만 쓰거나, 로봇(`R`)과 함께 목표 지점(`r*`, `*`), 대각선 벽(`/g`, `\g`), 인쇄된 목표(`rc`, `@`) 중 하나를 쓰세요
fix-facts-count-from-one = { $fix }(이 메시지는 `(행, 열)`을 0부터, 팩트는 `열, 행`을 1부터 셉니다)

## Faults: a change by hand

taken = 빈칸에만 놓을 수 있습니다
    .fix = 다른 칸을 고르세요
no-room = 보드가 너무 작아 말을 모두 놓을 수 없습니다
    .fix = 보드를 더 크게 하세요
no-such-tile = 그런 타일은 없습니다
    .fix = 0부터 15까지의 번호를 쓰세요
edit-needs-game = 보드게임에서만 할 수 있는 편집입니다
    .fix = 보드게임 퍼즐을 여세요
edit-needs-ice = 얼음 퍼즐에 할 수 있는 편집이 아닙니다
    .fix = 얼음 퍼즐을 열고 그 도구를 쓰세요

## Things on a board

part-robot = 로봇의 시작 위치
part-goal = 목표 지점
part-exit = 출구
part-start = 시작 위치
part-red-marble = 빨간 구슬
part-blue-marble = 파란 구슬
part-hole = 구멍
part-blocked-cell = 장애물
part-wall = 벽
part-barrier = 대각선 벽
part-target = 목표 지점
part-named-robot = { name } 로봇
piece = { $kind ->
    [marbles] { $name ->
        [red] 빨간 구슬
       *[blue] 파란 구슬
    }
   *[other] { name }
}
key-tile = { $letters } { $tile ->
    [wall] 벽
    [goal] 목표 지점
    [grip-goal] 멈추는 목표 지점
    [exit] 출구
    [grip] 멈추는 칸
    [pit] 구덩이
    [portal] 포털
    [gem] 보석
    [key] 열쇠
    [door] 문
    [brittle] 깨지는 벽
    [crate] 상자
   *[arrow] 화살표
}
key-edge = 가장자리는 낭떠러지
key-wraps = 가장자리는 반대쪽으로 이어짐
from-move = { $number }번째부터:
path-of = { $piece }

## Why a move is illegal

illegal-robot = 그런 로봇이 없습니다
play-is-over = 이미 게임이 끝났습니다
    .fix = 한 번 되돌리세요
illegal-barrier = 로봇이 대각선 벽 위에 멈추거나 끝없이 돌게 됩니다
illegal-rebound = 되돌아가기 금지 규칙에서는 로봇이 움직일 때마다 직각으로 꺾어야 합니다
illegal-standstill = 되돌아가기 금지 규칙에서는 로봇이 움직이지 않는 수를 둘 수 없습니다

## Why a position has lost, or has not won

defeat-robot-elsewhere = 로봇은 { $at }에 멈추는데 목표 지점은 { $goal }입니다
defeat-both-fall = 파란 구슬이 빨간 구슬과 함께 구멍에 빠집니다
defeat-blue-falls = 파란 구슬이 구멍에 빠집니다
defeat-red-remains = 빨간 구슬이 구멍에 빠지지 않고 { $at }에 남아 있습니다
defeat-never-turns = 로봇이 목표 지점에 있지만 가로와 세로로 한 번씩은 움직여야 합니다
defeat-off-target = { name } 로봇이 목표 지점 { $goal }에 멈추지 않습니다
defeat-nobody-on-target = 어느 로봇도 목표 지점 { $goal }에 멈추지 않습니다
defeat-off-goals = 로봇이 목표 지점도 출구도 아닌 { $at }에 멈춥니다
defeat-gems-left = 보석이 { $count }개 남아 있습니다
defeat-pit = 로봇이 { $at }의 구덩이에 빠집니다
defeat-edge = 로봇이 { $at }의 가장자리 밖으로 떨어집니다
defeat-endless = 로봇이 { $at } 칸으로 계속 되돌아와 멈추지 못합니다

## Why a puzzle has no solution

reason-no-backstop = 목표 지점 옆에 장애물이나 가장자리가 없어서 로봇이 그 자리에 멈출 수 없습니다
reason-slides-over = 로봇이 목표 지점을 지나치기만 하고 그 자리에 멈추지 못합니다
reason-never-arrives = 로봇이 목표 지점까지 갈 수 없습니다
reason-lacks-gems = 로봇이 보석을 모두 모은 채로는 목표에 닿지 못합니다
reason-no-goal = 레벨에 목표도 출구도 없습니다
reason-red-never-falls = 빨간 구슬이 구멍까지 갈 수 없습니다
reason-blue-falls-too = 빨간 구슬을 구멍에 넣으면 파란 구슬도 함께 빠집니다
reason-no-position = 어떻게 움직여도 정해진 로봇을 목표 지점에 세울 수 없습니다
reason-solvable = 풀 수 있는 퍼즐입니다

## The judges' problems

problem-programmers-169199 = 프로그래머스 리코쳇 로봇
    .statement = 로봇은 `R`에서 출발합니다. 상하좌우 중 한 방향으로 움직이면 장애물 `D`나 가장자리에 막힐 때까지 미끄러집니다. `solution(board)`는 행의 목록을 받아, 로봇이 `G`에 멈추는 최소 이동 횟수를 반환합니다. 불가능하면 -1입니다. `G`를 지나치는 것은 도착이 아닙니다. 행과 열은 3개 이상 100개 이하입니다.
marbles-statement = 보드를 기울이면 빨간 구슬 `R`과 파란 구슬 `B`가 벽 `#`이나 다른 구슬에 막힐 때까지 함께 굴러갑니다. 빨간 구슬은 구멍 `O`에 빠져야 하고, 파란 구슬은 동시에라도 빠지면 안 됩니다.
problem-boj-13459 = 백준 13459 구슬 탈출
    .statement = { marbles-statement } 10번 안에 가능하면 1을, 아니면 0을 출력합니다.
problem-boj-13460 = 백준 13460 구슬 탈출 2
    .statement = { marbles-statement } 최소 횟수를 출력하고, 10번 안에 불가능하면 -1을 출력합니다.
problem-boj-15644 = 백준 15644 구슬 탈출 3
    .statement = { marbles-statement } 최소 횟수와 기울인 방향(`L`, `R`, `U`, `D`)을 출력하고, 10번 안에 불가능하면 -1을 출력합니다.
problem-boj-15653 = 백준 15653 구슬 탈출 4
    .statement = { marbles-statement } 횟수 제한 없이 최소 횟수를 출력하고, 불가능하면 -1을 출력합니다.
problem-swerc-2014 = 백준 10533 (SWERC 2014)
    .statement = `1`부터 번호가 붙은 로봇이 4대까지 있고, 한 번에 한 대씩 벽 `W`, 다른 로봇, 가장자리에 막힐 때까지 미끄러집니다. 첫 줄에는 로봇 수, 너비, 높이, 이동 제한이 있습니다. 1번 로봇이 `X`에 멈추는 최소 이동 횟수를 출력하고, 제한 안에 불가능하면 `NO SOLUTION`을 출력합니다.
maze-statement = 공은 0(빈칸)과 1(벽)로 된 미로에서 상하좌우로, 벽이나 가장자리에 막힐 때까지 굴러갑니다. 행과 열은 100개 이하입니다.
problem-codetree-two-candies = 코드트리 2개의 사탕
    .statement = { marbles-statement } 최소 횟수를 출력하고, 10번 안에 불가능하면 -1을 출력합니다.
problem-leetcode-490 = 리트코드 490 The Maze
    .statement = { maze-statement } `hasPath(maze, start, destination)`은 공이 목적지에 멈출 수 있는지를 반환합니다.
problem-leetcode-505 = 리트코드 505 The Maze II
    .statement = { maze-statement } `shortestDistance(maze, start, destination)`은 목적지에 멈출 때까지 지나는 최소 칸 수를 반환합니다. 불가능하면 -1입니다.
problem-leetcode-499 = 리트코드 499 The Maze III
    .statement = { maze-statement } 구멍에 닿으면 바로 빠집니다. `findShortestWay(maze, ball, hole)`은 지나는 칸 수가 가장 적은 경로(`u`, `d`, `l`, `r`) 중 사전순으로 가장 앞선 것을 반환합니다. 불가능하면 `impossible`입니다.
problem-atcoder-abc311-d = 앳코더 ABC 311 D
    .statement = 얼음 `.`과 바위 `#`로 된 격자의 둘째 행, 둘째 열에서 출발합니다. 테두리는 모두 바위입니다. 상하좌우로 움직이면 바위에 막힐 때까지 미끄러집니다. 지나거나 멈출 수 있는 칸의 수를 출력합니다.
problem-poj-3009 = POJ 3009 Curling 2.0
    .statement = 2에서 돌을 상하좌우로 던집니다. 바로 옆에 블록(1)이 있는 쪽으로는 던질 수 없습니다. 돌은 처음 만난 블록 앞에 멈추고 그 블록은 깨집니다. 판 밖으로 나가면 실패, 3에 닿으면 성공입니다. 각 세트는 너비, 높이, 행으로 주어지고 `0 0`으로 입력이 끝납니다. 세트마다 최소 횟수를 출력하고, 10번 안에 불가능하면 -1을 출력합니다.

## Why a solution cannot be tested

not-source = { $name } 파일은 소스 코드가 아닙니다
    .fix = 제출한 코드를 그대로 넘기세요
    .advice = 컴파일된 프로그램을 실행하려면 `--command` 옵션을 쓰세요
source-too-long = { $name } 파일은 4 MiB를 넘어 어느 채점기도 받지 않습니다
    .fix = 제출한 코드를 그대로 넘기세요
empty-source = { $name } 파일이 비어 있습니다
    .fix = 제출한 코드를 그대로 넘기세요
unknown-language = { $name } 파일이 어느 언어인지 알 수 없습니다
    .fix = 언어를 직접 고르세요
    .advice = `--language` 옵션으로 알려 주세요. 목록에 없는 언어라면 `--command` 옵션을 쓰세요
unknown-problem = { $name } 파일이 어느 문제의 풀이인지 알 수 없습니다
    .fix = 문제를 직접 고르세요
    .advice = `--problem` 옵션으로 { $ids } 중 하나를 고르세요
which-marbles = { $name } 파일은 백준 구슬 탈출 시리즈의 풀이인데, 그중 어느 문제인지 알 수 없습니다
    .fix = 문제를 직접 고르세요
    .advice = `--problem` 옵션으로 { $ids } 중 하나를 고르세요
does-not-compile = { $name } 파일에 컴파일 에러가 있습니다:
    { $lines }
    .fix = 고친 뒤 다시 실행하세요
not-a-test = { $name } 파일에 { $problem } 문제의 보드가 정확히 하나 들어 있어야 합니다
    .fix = 테스트마다 파일 하나에 채점기의 입력 형식으로 쓰세요
unlucky-seed = 시드 { $seed }에서는 알려진 실수 하나를 잡아낼 보드가 나오지 않습니다
    .fix = 다른 시드를 써 보세요
    .advice = `--seed` 값을 바꿔 보세요

## Testing a solution: boards and progress

stage-aimed = 알려진 실수를 겨냥한 보드
stage-tiny = 아주 작은 보드
stage-random = 여러 모양의 무작위 보드
stage-limit = 답이 횟수 제한에 가까운 보드
stage-largest = 가장자리와 모서리에 말을 놓은 최대 크기의 보드
stage-long = 경로가 긴 보드
stage-routes = 최단 경로가 수백만 개인 보드
stage-series = 한 입력에 든 여러 보드
stage-supplied = 주어진 테스트
step-trying = { $stage }: { $count }개 중 { $number }번째
step-confirming = 반례를 다시 확인하는 중
step-examining = 반례를 줄이고 원인을 찾는 중
step-tracing = 탐색 과정을 따라가는 중
step-repairing = 조금씩 고쳐 보는 중: { $count }가지 중 { $number }
step-verifying = 고친 코드를 모든 보드로 확인하는 중
step-sanitizing = 가장 큰 보드를 한 번 더 확인하는 중

## Testing a solution: mistakes

mistake-lacks-direction = { $direction } 방향으로는 움직이지 않는
mistake-loses-edge = { $side }을 보드 바깥으로 치는
mistake-slides-over = G를 지나치기만 해도 도착으로 치는
mistake-visited-ends-slide = 이미 방문한 칸에서 미끄러짐을 멈추는
mistake-marks-passed = 지나가기만 한 칸에도 방문 표시를 하는
mistake-start-blocks = 로봇이 떠난 뒤에도 R 칸을 장애물처럼 다루는
mistake-start-top-right = 예제처럼 늘 오른쪽 위에서 출발하는
mistake-touching = R과 G가 붙어 있으면 1을 반환하는
mistake-reversed = G에서 R 쪽으로 거꾸로 나아가는
mistake-stack = 스택을 써서 처음 찾은 경로를 답으로 내는
mistake-maze = 미로처럼 한 칸씩 움직이는
mistake-counts-cells = 이동 횟수가 아니라 지나간 칸 수를 세는
mistake-first-arrival = 이동마다 거리가 다른데도 너비 우선으로 처음 도착한 경로를 답으로 내는
mistake-never-improves = 멈춘 칸을 한 번만 방문해 나중에 찾은 더 짧은 경로를 버리는
mistake-marks-on-queuing = 힙에서 꺼낼 때가 아니라 넣을 때 방문 표시를 하는
mistake-counts-moves = 칸 수가 아니라 이동 횟수를 최소로 하는
mistake-first-of-ties = 거리가 같을 때 사전순이 아니라 먼저 찾은 경로를 남기는
mistake-fewest-moves-of-ties = 거리가 같을 때 사전순이 아니라 이동 횟수가 적은 경로를 고르는
mistake-counts-stops = 멈추는 칸만 세는
mistake-keeps-blocks = 블록을 깨지 않는
mistake-breaks-from-rest = 바로 옆 블록을 향해서도 돌을 던지는
mistake-never-restores = 되돌아올 때 깨진 블록을 복구하지 않는
mistake-edge-stops = 가장자리에서 돌이 멈춘다고 보는
mistake-visits-cells = 블록 상태가 다른데도 칸마다 한 번만 방문하는
mistake-zero-for-none = 도달할 수 없을 때 -1이 아니라 0을 내는
mistake-blue-follows = 파란 구슬이 빨간 구슬을 따라 구멍에 빠져도 성공으로 치는
mistake-loss-ends-search = 파란 구슬이 빠지는 기울이기가 한 번만 나와도 포기하는
mistake-goes-on-after-loss = 파란 구슬이 구멍에 빠진 뒤에도 계속 기울이는
mistake-shared-cell = 두 구슬이 같은 칸에 있도록 놔두는
mistake-leader-moved-back = 두 구슬이 겹치면 앞서간 구슬을 한 칸 물리는
mistake-red-first = 빨간 구슬을 먼저 굴려 아직 구르지 않은 파란 구슬에 막히게 하는
mistake-red-alone-visited = 빨간 구슬의 위치만으로 방문 여부를 따지는
mistake-must-stop-on-hole = 구멍이나 목표 위에 멈춰야만 도착으로 보는
mistake-limit-too-low = 횟수 제한과 정확히 같은 답을 실패로 치는
mistake-limit-too-high = 횟수 제한보다 한 번 더 움직이는
mistake-no-limit = 횟수 제한을 무시하는
mistake-keeps-limit = 횟수 제한이 없는데도 10번 기울이면 포기하는
mistake-slides-over-target = X를 지나치기만 해도 도착으로 치는
mistake-helpers-stay = 1번 로봇만 움직이는
mistake-any-robot-wins = 아무 로봇이나 X에 멈추면 성공으로 치는
mistake-robots-pass-through = 로봇이 서로를 통과하게 두는
mistake-visited-drops-slide = 이미 방문한 칸을 지나쳐 가지 못하는
mistake-shared-rows = 한 열에서 두 번 멈추지 못하는
mistake-early-none = 가장자리도 로봇을 멈추는데, G 옆에 장애물이 없으면 바로 -1을 내는
mistake-edge-does-not-stop = 가장자리에서 끝나는 이동을 버리는
mistake-rows-for-columns = 열의 개수 자리에 행의 개수를 쓰는
mistake-columns-for-rows = 행의 개수 자리에 열의 개수를 쓰는
mistake-start-top-left = 늘 왼쪽 위에서 출발하는
mistake-swaps-start = R의 행과 열을 바꿔 쓰는
mistake-swaps-goal = G의 행과 열을 바꿔 쓰는
mistake-depth-first = 깊이 우선으로 가면서 한 번 방문한 곳은 더 짧은 경로로도 다시 가지 않는
mistake-counts-positions = 이동 횟수가 아니라 큐에서 꺼낸 칸의 수를 세는
mistake-one-too-many = 횟수를 하나 더 세는
mistake-one-too-few = 횟수를 하나 덜 세는
mistake-separate-visited = 구슬마다 방문 여부를 따로 따지는
mistake-blue-alone-visited = 파란 구슬의 위치만으로 방문 여부를 따지는
mistake-skips-blue-only = 파란 구슬만 움직이는 기울이기를 건너뛰는
mistake-skips-red-only = 빨간 구슬만 움직이는 기울이기를 건너뛰는
mistake-breaks-at-loss = 파란 구슬이 빠지면 남은 방향을 시도하지 않는
mistake-double-loss-ends-search = 두 구슬이 함께 빠지면 포기하는
mistake-blue-first = 파란 구슬을 먼저 굴려 아직 구르지 않은 빨간 구슬에 막히게 하는
mistake-red-yields = 두 구슬이 겹치면 늘 빨간 구슬을 물리는
mistake-blue-yields = 두 구슬이 겹치면 늘 파란 구슬을 물리는
mistake-other-question = 시리즈의 다른 문제(13459번만 1 또는 0을 출력)에 맞춘
mistake-behaviour = { $habit } 탐색과 같은 답을 냅니다.
mistake-pair = { $first } 데다 { $second }
side = { $direction ->
    [up] 첫 행
    [down] 마지막 행
    [left] 첫 열
   *[right] 마지막 열
}
culprit-is-confirmed = 이 줄을 지우면 이 보드를 맞힙니다.
culprit-redirect = { $line }번째 줄에서 표준 입출력을 채점기에 없는 파일로 돌립니다. { culprit-is-confirmed }
culprit-test-call = { $line }번째 줄에 남은 테스트용 `solution` 호출이 먼저 실행되어 실제 호출에 영향을 줍니다. { culprit-is-confirmed }
culprit-idle-function = `solution` 함수만 정의하고 아무것도 출력하지 않습니다. 이 채점기는 함수를 호출하지 않으므로, 표준 입력을 읽어 답을 출력하거나 다른 문제를 고르세요.
culprit-no-answer = 어느 보드에서도 답을 내지 않습니다. 함수는 답을 반환해야 하고, 프로그램은 답을 출력해야 합니다.
culprit-ignores-input = 입력을 읽지 않아서 어느 보드에나 같은 답을 냅니다.
culprit-same-answer = 어느 보드에나 같은 답을 냅니다. 탐색이 실제로 돌아가는지, 그 결과를 답으로 내는지 확인하세요.
culprit-extra-output = 답 말고도 더 출력합니다. 디버깅용 출력을 지우고, 답을 출력한 뒤에는 바로 끝내세요.
culprit-not-a-number = 답은 맞게 구하지만 정수가 아닌 자료형으로 냅니다.
culprit-misses-none = 경로가 있을 때는 맞히지만, 경로가 없을 때 내야 하는 값을 내지 않습니다.
culprit-missing-route = 횟수만 출력하고 경로는 출력하지 않습니다. 이 문제는 경로도 요구합니다.
culprit-spaced-route = 경로의 출력 형식이 다릅니다. 대문자를 공백 없이 이어서 출력하세요.
culprit-reversed-route = 경로를 거꾸로 출력합니다.
culprit-wrong-letters = 방향에 엉뚱한 글자를 붙입니다. 방향 배열과 글자의 순서가 같은지 확인하세요.
culprit-duplicates = 같은 칸을 그 칸까지의 최단 경로 수만큼 되풀이해 탐색합니다. 큐에서 꺼낼 때에야 방문 표시를 하면 이렇게 됩니다. 큐에 넣을 때 표시하고, 거리가 같으면 다시 넣지 마세요.
culprit-every-path = 백트래킹처럼 긴 경로까지 모든 경로를 시도합니다. BFS로 각 칸을 한 번만 방문하세요.
culprit-endless = 이렇게 작은 보드에서도 끝나지 않습니다. 조건이 계속 참인 반복문이 있는지 살펴보세요.
culprit-never-ends = 경로가 있으면 답을 내지만 없으면 탐색이 끝나지 않습니다. 방문 처리를 하지 않으면 이렇게 됩니다.

## Testing a solution: clues. A feature follows "boards" in English, and comes before it in Korean.

feature-more-rows = 행이 { $count }개보다 많은
feature-more-columns = 열이 { $count }개보다 많은
feature-more-moves = 최단 경로가 { $count }번보다 긴
feature-goal-on = 목표 지점이 { $side }에 있는
feature-start-on = 시작 위치가 { $side }에 있는
feature-not-square = 정사각형이 아닌
feature-tall = 행이 열보다 많은
feature-wide = 열이 행보다 많은
feature-no-route = 인정되는 경로가 없는
feature-route = 경로가 있는
feature-goal-on-edge = 목표 지점이 가장자리에 있는
feature-goal-inside = 목표 지점이 가장자리에 있지 않은
feature-start-on-edge = 시작 위치가 가장자리에 있는
feature-start-in-line = 시작 위치가 목표 지점과 같은 행이나 열에 있는
feature-obstacles = 안쪽에 장애물이 있는
feature-helpers = 로봇이 여럿인
symptom-nothing = 아무 답도 내지 않았습니다
symptom-gives = `{ $shown }` 값을 냈습니다
symptom-above = 답이 정확히 { $by }만큼 컸습니다
symptom-below = 답이 정확히 { $by }만큼 작았습니다
clue-not-square = 정사각형 보드 { $others }개는 모두 맞혔고, 나머지 { $of }개 중 { $failed }개를 틀렸습니다.
clue-only-with = { $phrase } 보드 { $of }개 중 { $failed }개를 틀렸고, 나머지 { $others }개는 모두 맞혔습니다.
clue-always = 보드 { $of }개 중 { $failed }개를 틀렸고, 그때마다 { $phrase }.
clue-part = { $count }개에서는 { $phrase }
clue-tally = 보드 { $of }개 중 { $failed }개를 틀렸습니다. { $parts }.
clue-growth = 크기와 답이 같은 보드에서 갈림길이 하나 늘 때마다 시간이 { clue-growth-rate } 늘어납니다. 최단 경로가 { $few }개일 때 { $first }초, { $more }개일 때 { $second }초, { $most }개일 때 { $third }초가 걸렸습니다.
clue-right-before = 다른 보드 { $count }개는 맞혔고, 그중 가장 큰 것은 { $rows }x{ $columns }입니다.
symptom-too-high = 답이 너무 컸습니다
symptom-too-low = 답이 너무 작았습니다
symptom-finds-no-route = 있는 경로를 찾지 못했습니다
symptom-invents-route = 인정되는 경로가 없는데 있다고 답했습니다
symptom-right-count = 길이는 맞았지만 경로가 틀렸습니다
symptom-no-number = 숫자가 아닌 답을 냈습니다
symptom-crashes = 오류로 끝났습니다
clue-parts = { $first }. { $second }
clue-growth-rate = { $is_steep ->
    [true] 두 배 넘게
   *[false] 두 배쯤
}
clue-hangs = { $lacks_route ->
    [true] { feature-no-route }{" "}
   *[false] {""}
}다른 작은 보드 { $hung }개에도 { $seconds }초 안에 답하지 못했{ $others ->
    [0] 습니다.
   *[other] 고, 나머지 { $others }개에는 답을 냈습니다.
}

## Testing a solution: warnings

warning-incomplete = 시험을 끝까지 하지 못했습니다. { $stage } { $count }개 중 { $tried }개만 시험했습니다. 시간이나 보드 수를 늘려 보세요.
warning-unconfirmed = 보드 { $count }개는 한 번 틀렸다가 새로 실행하니 맞았습니다. 초기화하지 않은 메모리나 난수를 살펴보세요.
warning-near-limit = 보드 하나에 { $spent }초가 걸려 시간 제한 { $allowed }초에 가깝습니다. 채점기는 이 컴퓨터보다 빠를 수도 느릴 수도 있습니다.
warning-sanitizer = 새니타이저가 { warning-line }오류를 찾았습니다: `{ $kind }`. 그 뒤의 동작은 여기서든 채점기에서든 운에 달려 있습니다.
warning-old-standard = { $standard } 이하에서만 컴파일됩니다. 제출할 때 그 언어를 고르세요.
warning-not-clang = GCC로는 컴파일되지만 프로그래머스가 쓰는 Clang으로는 컴파일되지 않습니다.
warning-ran-as-pypy = CPython으로는 보드 하나에 { $seconds }초 넘게 걸려 나머지는 PyPy로 실행했습니다. PyPy3로 제출하세요.
warning-fails-as-pypy = CPython에서 느린 보드를 PyPy로도 실행해 봤지만 제한 시간 안에 맞히지 못했습니다.
warning-may-pass-as-pypy = PyPy3로 제출하면 통과할 수도 있습니다. `pypy3`가 설치되어 있으면 `ricochet stress`가 그것으로도 시험합니다.
warning-hurried = 전체 시간 제한 때문에 늦는 답을 채점기만큼 기다리지 못했습니다.
warning-no-time-for-line = 고칠 곳을 끝까지 찾아보지 못했습니다. `--time-limit` 옵션으로 시간을 늘릴 수 있습니다.
warning-unexamined = 반례를 줄이고 원인을 찾는 도중에 시간이 다 되었습니다. 시간을 늘리면 더 작은 보드나 원인이 나올 수 있습니다.
warning-wrong-test = 테스트 `{ $name }`의 기댓값은 `{ $stated }`인데, 올바른 답은 `{ $right }`입니다.
warning-line = { $line ->
    [0] {""}
   *[other] { $line }번째 줄에서{" "}
}

## Testing a solution: the report

test-purpose = { $size }, { $stage }. 답은 { $answer }입니다.
test-catches = { $purpose } 다음과 같은 탐색을 걸러 냅니다: { $catches } 탐색.
test-catches-both = { $first } 탐색, { $second }
verdict-incomplete = 통과 (일부만 시험)
verdict-passed = 통과
verdict-wrong-answer = 틀렸습니다
verdict-too-slow = 시간 초과
verdict-crashed = 런타임 에러
stress-failed = { $headline }: { $id }, { $total }번째 보드에서 반례를 찾았습니다 (시드 { $seed }).
stress-passed = { $headline }: { $id }, 보드 { $total }개를 모두 맞혔습니다 (시드 { $seed }).
stress-warning = 주의: { $sentence }
stress-cut-short = 시간이 다 되어 여기까지만 시험했습니다. `--time-limit` 옵션으로 늘릴 수 있습니다.
stress-no-proof = 반례를 찾지 못했을 뿐, 풀이가 옳다는 증명은 아닙니다.
stress-marks = { $verdict }: { $id }, 테스트 { $count }개 중 { $passed }개를 통과했습니다.
stress-mark = { $name }: { $verdict }. 기댓값 `{ $expected }`, 실행 결과 `{ $got }`
stress-any-route = 길이가 같고 그대로 기울여서 성공하는 경로라면 어느 것이든 정답입니다.
stress-line = { $line }번째 줄:  { $code }
stress-prints = 이 보드에서 코드가 출력한 내용:
stress-believed-route = 그 답이 나오려면 이런 경로여야 합니다. 숫자는 움직일 때마다 { PARTICLE($piece, "이", "가") } 놓이는 자리입니다:
repair-word = 이 줄의 `{ $from }` 자리에 `{ $to }` 하나만 바꿔 넣으면 보드 { $count }개를 모두 맞힙니다.
repair-word-on-line = { $line }번째 줄의 `{ $from }` 자리에 `{ $to }` 하나만 바꿔 넣으면 보드 { $count }개를 모두 맞힙니다.
repair-lines = 이렇게 고치면 보드 { $count }개를 모두 맞힙니다:
repair-summary = { $line }번째 줄을 조금 고치면 보드 { $count }개를 모두 맞힙니다.
cause-stack = 스택처럼 가장 나중에 넣은 위치부터 꺼내서, 최단 경로가 아닌 경로를 찾습니다.
cause-shared-rows = 이 배열은 모든 행이 같은 리스트여서, 한 행에 표시하면 모든 행에 표시됩니다.
cause-shared-list = 복사본이 아니어서, 나중에 값을 바꾸면 원본도 함께 바뀝니다.
cause-identity = 값이 같은지가 아니라 같은 객체인지를 비교합니다.
cause-joined-key = 숫자를 구분 없이 이어 붙여서 (1, 11)과 (11, 1)의 키가 같아집니다.
cause-not-reset = 한 번만 초기화해서, 앞 반복의 값이 다음 반복으로 넘어갑니다.
cause-unmarked = 큐에 넣을 때 방문 표시를 하지 않아서 같은 위치가 거듭 들어갑니다.
cause-untested = 이미 방문한 위치도 큐에 넣습니다.
cause-one-marble = 구슬 하나의 위치만으로 방문을 기록합니다. 상태는 두 구슬의 위치로 정해집니다.
cause-first-distance = 처음 찾은 거리를 그대로 둡니다. 나중에 찾은 길이 더 짧을 수도 있습니다.
cause-moving-level = 이 반복문이 도는 동안 큐의 길이가 바뀌어서, 한 단계가 다음 단계와 섞입니다.
cause-overwritten = 먼저 찾은 더 좋은 결과를 나중 결과가 덮어씁니다.
cause-first-value = 경로를 찾지 못하면 이 변수의 초깃값을 그대로 답으로 냅니다.
cause-too-long = { $most }번을 넘는 경로도 답으로 냅니다.
cause-falls-through = 이 case에 `break`가 없어서 다음 case까지 실행됩니다.
cause-largest-first = `priority_queue`는 따로 정하지 않으면 가장 큰 값부터 꺼냅니다.
cause-negative-index = 파이썬에서 음수 인덱스는 오류가 아니라 반대쪽 끝부터 센 위치입니다.
cause-no-answer-at-end = 경로를 찾지 못하고 탐색이 끝나면 답을 내지 않습니다.
cause-debug-print = 답 말고도 더 출력합니다. 채점기는 출력을 모두 답으로 읽습니다.
place-exception = { $line }번째 줄에서 오류가 납니다.
place-other-exception = 다른 보드에서는 { $line }번째 줄에서 오류가 나기도 합니다: { $error }
place-loop = { $line }번째 줄의 반복문이 끝나지 않습니다.
place-print = { $line }번째 줄에서 답이 아닌 것을 출력합니다.
place-overrun = { $line }번째 줄이 실행 중 검사에 걸립니다.
point = ({ $row }, { $column })
position-of = { $pieces }
departure-move = { $kind ->
    [marbles] { $from } 상태에서 { $direction } 방향으로 기울이면
    [multi] { $from } 상태에서 { $piece } 로봇을 { $direction } 방향으로 움직이면
   *[other] { $from }에서 { $direction } 방향으로 움직이면
}
departure-verb = { $is_queue ->
    [true] 큐에 넣
   *[false] 방문 처리하
}
departure-stray = { $line }번째 줄에서 { $position } 위치를 { departure-verb }는데, { $flaw ->
    [outside] 보드 바깥입니다
    [wall] 벽 안입니다
    [shared] 둘이 한 칸에 있습니다
   *[other] 앞선 어느 위치에서도 그리로 갈 수 없습니다
}.
departure-truth = { $step } { $position } 위치가 됩니다.
departure-missed = { $step } 최단 경로 위의 { $position } 위치가 되는데, 코드는 이 위치를 { departure-verb }지 않습니다.
departure-unused = { $step } 성공합니다. 코드는 그 위치까지 가고도 경로가 없다고 답했습니다.
departure-false-win = { $step } 성공이 아닙니다. { $defeat }.
stress-many-routes = 이 보드에는 최단 경로가 { $count }개 있습니다.
stress-as-test-case = 「테스트 케이스 추가하기」에 넣을 보드 (기댓값 { $expected }):
stress-earlier-sets = 입력에는 이 세트 앞에 다른 세트가 { $count }개 있습니다. 앞 세트가 남긴 값이 원인일 수 있습니다.
case-touched = 로봇은 `o`로 표시한 칸에 멈출 수 있고, 그 사이의 칸을 지납니다.
stress-as-input = 채점기의 입력 형식으로:
case-long = 보드의 크기는 { $size }이고 { $count }번 { verb }야 합니다.
case-route = 최소 { $count }번 { verb }야 합니다: { $route }
case-over-limit = 허용되는 { $limit }번을 넘습니다.
case-unsolvable = 풀 수 없는 보드입니다.
case-none-within = { $count }번 안에 { verb }서는 풀 수 없습니다.
got-late = { $seconds }초 안에 답을 내지 못했습니다
got-memory = 메모리 초과 ({ $megabytes } MB 넘게 사용)
got-flood = 출력 초과 ({ $megabytes } MB 넘게 출력)
ended-with-code = 종료 코드 { $code }
ended-by-segfault = 세그멘테이션 오류 (SIGSEGV)
ended-by-signal = 시그널 { $number }번({ $name })으로 종료
ended-before-return = `solution` 함수가 값을 반환하기 전에 프로그램이 끝났습니다
label-expected = 기댓값:
label-got = 실행 결과:
got-nothing = 출력 없음
got-output = { $output }
got-crash = { $ending }{ $lines }
class-does-not-compile = 컴파일 에러
class-columns = 학생,결과,테스트,파일 / 가장 작은 반례 / 원인
class-summary = 학생 { $count }명 중 { $passed }명이 통과했습니다.
class-not-tested = 시험하지 못함
class-sheet-columns = 학생,파일,결과,가장 작은 반례,원인,단서,경고,기댓값,실행 결과,통과한 테스트 수,테스트 수,실패한 테스트
verb = { $kind ->
    [marbles] 기울여
   *[other] 움직여
}

## Faults: the place of one

fault-at-column = { $line }번째 줄 { $column }번째 글자: { $message }
fault-on-line = { $line }번째 줄: { $message }
note-on-lines = { $more ->
        [0] { $line }번째 줄: { $message }
       *[other] { $line }번째 줄 외 { $more }곳: { $message }
    }

## Faults: a request

flag-needs-board-game = `{ $flag }` 옵션은 보드게임에만 쓸 수 있습니다
    .fix = 그 옵션을 빼세요
fix-explore = 로봇이 닿을 수 있는 칸은 `analyze`로, 또는 `solve`에 `{ $flag }` atcoder-abc311-d를 주어 셀 수 있습니다
cells-need-one-piece = 칸 수는 로봇 한 대 퍼즐과 얼음 레벨에서만 셀 수 있습니다
    .fix = 이동 횟수를 세세요
flag-needs-level = `{ $flag }` 옵션은 범례대로 쓴 퍼즐에만 쓸 수 있습니다
    .fix = 그 옵션을 빼거나 퍼즐의 행만 주세요
no-game-id = 이 퍼즐에는 게임 ID가 없습니다
    .fix = 게임 ID는 실물 게임의 타일, 로봇, 인쇄된 목표로 된 퍼즐에만 있습니다. 텍스트나 JSON으로 쓰세요
no-legend-form = 리코쳇 로봇 보드와 얼음 퍼즐만 범례로 쓸 수 있습니다
    .fix = 범례 없이 텍스트나 JSON으로 쓰세요
no-distances = 거리 지도와 탐색 과정은 리코쳇 로봇 보드와 얼음 퍼즐에서만 그릴 수 있습니다
    .fix = 경로나 퍼즐만 그리세요
sheet-gif = 여러 퍼즐을 모은 학습지는 움직이는 그림으로 만들 수 없습니다
    .fix = .svg나 .png로 저장하세요
illegal = { $number }번째 이동({ $spelt })은 할 수 없습니다. { $why }
    .fix = 다르게 움직이거나 그 앞에서 끝내세요
drawing-stopped = 제한에 걸려 그리기를 멈췄습니다
    .fix = 더 간단한 그림을 고르거나 시간 제한을 늘리세요
no-level = 조건에 맞는 퍼즐을 만들지 못했습니다. { $why }
    .fix = 다시 시도하거나 조건을 줄여 보세요
level-needs-moves = 이 종류의 레벨은 모든 타일이 쓰여야 하므로 { $least }수보다 짧을 수 없습니다
    .fix = 더 긴 길이를 고르세요
level-lacks-room = 이 크기의 보드에서는 풀이가 { $most }수를 넘을 수 없습니다
    .fix = 길이를 줄이거나 보드를 키우세요
no-census = { $obstacle ->
        [size] 전수 조사는 행과 열이 16개 이하인 보드에서만 할 수 있습니다
        [robots] 전수 조사는 로봇 4대까지만 할 수 있습니다
        [barriers] 대각선 장벽이 있는 보드는 전수 조사할 수 없습니다
       *[other] { $obstacle } 규칙에서는 전수 조사할 수 없습니다
    }
    .fix = 그 조건을 빼거나, 전수 조사 없이 분석하세요
target-needs-sketch = 목표는 주어진 보드에서만 고를 수 있습니다
    .fix = 바탕이 될 보드를 함께 지정하세요
    .advice = `--from`으로 보드를 지정하세요
sketch-of-other-kind = 밑그림의 종류는 `{ $kind }`인데 다른 종류를 요청했습니다
    .fix = 종류를 지정하지 마세요
level-is-proven = 이보다 어려운 배치는 없음을 증명했습니다.
label-census = 이동 횟수별 배치 수:
progress-census = 퍼즐 { $number }: { $at_least }수가 필요한 배치를 세는 중
solve-stats = { $milliseconds } ms, 방문한 상태 { $visited }개
too-large = 보드의 크기가 { $size }인데, 이 페이지에서는 { $longest }×{ $longest }까지 다룹니다
    .fix = 더 큰 보드에는 `ricochet solve`나 `ricochet render`를 쓰세요
too-many-moves = 이 페이지에서는 { $most }번까지 움직일 수 있습니다
    .fix = 처음부터 다시 하세요
bad-link = 링크가 올바르지 않습니다
    .fix = 끝까지 복사했는지 확인하세요
bad-link-moves = 링크에 담긴 이동 기록이 올바르지 않아 퍼즐만 열었습니다
    .fix = 끝까지 복사했는지 확인하세요
newer-link = 다른 버전의 ricochet에서 만든 링크입니다
    .fix = 최신 버전에서 여세요
browser-lacks = 이 풀이가 쓰는 `{ $lacks }` 기능은 채점기에는 있지만 브라우저에는 없습니다
    .fix = 풀이의 잘못이 아닙니다. 명령줄에서 시험해 주세요
hunt-is-over = 나중에 시작한 테스트에 밀려 이 테스트는 중단되었습니다
    .fix = 다시 시작하세요
bad-request = 요청의 형식이 올바르지 않습니다: { $detail }
    .fix = 페이지를 새로 고치세요
no-such-page = 그런 페이지는 없습니다
    .fix = 출력된 주소를 여세요
bad-argument = `{ $name }` 값이 올바르지 않습니다: { $value }
    .fix = { value-like }
value-like = 이런 값을 쓰세요: { $example }
unknown-option = 여기에는 `{ $name }` 옵션이 없습니다
    .fix = 철자를 고치거나 그 옵션을 빼세요
conflicting-options = `{ $first }` 옵션은 `{ $second }` 옵션과 함께 쓸 수 없습니다
    .fix = 둘 중 하나를 빼세요
option-needs-other = `{ $first }` 옵션은 `{ $second }` 옵션과 함께 써야 합니다
    .fix = 둘 다 쓰거나 둘 다 빼세요
needs-one-target = `all`을 주면 목표마다 퍼즐이 생기는데, 여기서는 퍼즐을 하나만 받습니다
    .fix = `red circle`처럼 목표를 하나만 고르세요
fix-solve-all = 퍼즐을 하나씩 넘기거나 `solve_all` 함수를 쓰세요
fix-leave-flag-out = { $fix }. 구슬 탈출이나 보드게임이라면 `{ $flag }` 옵션을 빼세요
still-gif = GIF는 경로나 탐색 과정을 재생하는 데에만 씁니다
    .fix = 정지 그림은 .svg나 .png로 저장하세요
search-needs-gif = 탐색 과정은 한 단계씩 재생하므로 GIF로만 저장할 수 있습니다
    .fix = .gif로 저장하거나, 탐색의 마지막 모습인 distances를 그리세요
advice-legend = `--legend '{ $quoted }'`처럼 각 문자의 역할을 알려 주세요. 역할은 { $roles }입니다
advice-no-problem = 그래도 쓰려면 `--problem` 옵션을 빼세요
advice-ask-less = `--time-limit` 옵션으로 시간을 늘리거나, 보드를 키우거나, 조건을 줄여 보세요

## Limits

stopped-by-time = 시간 제한에 걸려 멈췄습니다
stopped-by-memory = 메모리 제한에 걸려 멈췄습니다
stopped-with-remedy = { $stopped }. `{ $flag }` 옵션으로 늘릴 수 있습니다

## Notes on what was left out

note-needless-diagonals = `{ $flag }` 옵션은 12~15번 타일이 있는 게임 ID에만 대각선 벽을 더합니다
note-unplayed-target = { $target } 목표는 그 색의 로봇이 보드에 없어 뺐습니다
note-name = 이 형식에는 이름(`{ $name }`)을 담을 수 없어 뺐습니다. JSON에는 담깁니다
note-stated = 입력에 적힌 답({ $answer })은 뺐습니다
note-unchecked = { $line }번째 줄의 { $answer } 값은 어느 퍼즐의 답인지 분명하지 않아 확인하지 않았습니다. 퍼즐 바로 아래에 `정답: { $answer }`처럼 쓰세요
note-other-keys = 다음 키는 답을 구하는 데 쓰지 않았습니다: { $keys }
note-keys-left-out = 다음 키는 빠집니다(JSON에는 남습니다): { $keys }
note-link-moves = 링크에 담긴 이동은 빼고, 퍼즐의 처음 위치를 씁니다
note-moves = 저장된 이동 순서는 뺐습니다. JSON에는 담깁니다
note-limit = 이 형식에는 이동 횟수 제한을 담을 수 없습니다. 풀 때 `--max-moves { $limit }` 옵션을 주세요
note-rule = 게임 ID에는 `{ $flag }` 설정을 담을 수 없습니다. 풀 때 이 옵션을 다시 주세요
note-details = 이 형식에는 로봇의 이름과 인쇄된 목표를 담을 수 없어 뺐습니다
note-over-limit = 입력에는 { $limit }번까지 움직일 수 있다고 되어 있는데, 이 경로는 { $moves }번입니다
two-words = { $first } { $second }

## Results

move-noun = { $kind ->
    [marbles] 기울일 때
   *[other] 움직일 때
}
answer-starts-on-target = 0번 이동: 로봇이 처음부터 목표 지점에 있습니다.
answer-route = { move-count }: { $route }
answer-cells = { $cells }칸, { move-count }: { $route }
answer-expected = { $judge } 문제의 정답: `{ $output }`
answer-unsolvable = 풀 수 없습니다 (-1).
answer-over-limit = { $count }번 이하로 { verb }서는 풀 수 없습니다 (-1).
answer-stopped = 답을 찾지 못하고 { $stopped }. 적어도 { $count }번은 { verb }야 합니다.
answer-over-judges = 백준 { $numbers }번이 허용하는 { $limit }번을 넘습니다.
list-stopped = 모든 풀이를 찾다가 { $stopped }.
list-aside = { $is_reordered ->
    [true] 이동 순서만 다른 것을 하나로 친{" "}
   *[false] {""}
}
list-whole = { list-aside }최단 풀이 { $count }개:
list-capped = { list-aside }최단 풀이 중 처음 { $count }개 (더 보려면 `{ $flag }` 값을 늘리세요):
list-reordered = `analyze`는 이동 순서만 다른 풀이도 따로 셉니다.
why = 이유: { $reason }.
why-stopped = 이유를 찾다가 { $stopped }.
stops-none = 로봇이 전혀 움직일 수 없습니다.
stops-marked = `o`는 시작 위치 말고 로봇이 멈출 수 있는 칸이며, 모두 { $count }개입니다.
stops-counted = 시작 위치 말고 로봇이 멈출 수 있는 칸은 { $count }개입니다.
mismatch = 불일치: 입력에 적힌 답은 { $stated }인데 정답은 { $answer }입니다
mismatch-other-judge = { mismatch }
    도움말: { $id } 문제라면 답이 { $stated }입니다. 그 문제의 예제라면 `--problem { $id }` 옵션을 주세요
board-too-large = { $size } 보드는 너무 커서 여기에 그릴 수 없습니다. `ricochet render`로 그림 파일을 만들 수 있습니다.
route-cut = { $route } ... (전체는 `--format json`으로 볼 수 있습니다)
route-more = 나머지 { $more }번은 `--steps`로 볼 수 있습니다
route-stopped = 이동을 보여 주다가 { $stopped }.
slide-to = { $cell }까지
slide-pushes = { $to }, 상자는 { $cell } 칸으로
slide-off-edge = 가장자리 밖으로
slide-for-ever = 끝없이
slide-nothing = { $step }: 아무것도 움직이지 않음
final-position = 최종 위치: { $robots }
next-round-command = { next-round }: ricochet solve { $id } --target "색 모양"
check-fails = 실패: { $reason }.
check-longer = { $count }번 { verb } 성공했지만 최소 횟수는 아닙니다. { $fewest }번이면 됩니다.
check-stopped = { $count }번 { verb } 성공했습니다. 최소 횟수는 { $at_least }번 이상이며, 그것을 찾다가 { $stopped }.
check-optimal = { $count }번 { verb } 성공했습니다. 최소 횟수입니다.
check-loses = { $number }번째로 { move-noun }({ $spelt }) { $why }
check-over = { $won_at }번째로 { move-noun } 이미 이겨서 끝났는데 { $number }번째({ $spelt })가 더 있습니다
check-leaves-goal = { $won_at }번째 이동에서 목표 지점에 멈췄지만 그 뒤에 다시 벗어납니다
label-solutions = 최단 풀이 수:
label-reachable = 도달 가능한 상태:
label-dead-ends = 막다른 상태:
label-effort = 난이도:
label-distances = 거리:
label-touched = 닿는 칸:
label-farthest = 가장 먼 목표 지점:
figure-every-order = { $count } (이동 순서만 다른 것도 따로 셈)
figure-farthest = { $at }, { $count }번 이동
figure-no-farthest = 없음 (로봇이 움직일 수 없습니다)
figure-unknown = 알 수 없음 ({ $excuse })
map-key = 숫자는 그 칸에 멈추는 데 필요한 이동 횟수입니다. `x`가 붙은 칸에서는 목표 지점에 갈 수 없습니다.
map-too-large = 보드의 칸이 { $most }개를 넘습니다
table-columns = 번호,종류,크기,이동,최단 풀이,상태,막다른 상태,난이도,이름
table-invalid = 오류
breach = { $number }번째 퍼즐{ $name }: { $what }
breach-no-solution = 풀이가 하나도 없습니다
breach-solutions = 최단 풀이가 { $count }개입니다
breach-dead-ends = 막다른 상태가 { $count }개 있습니다
breach-dead-start = 시작부터 막다른 상태입니다
breach-losing-moves = 저장된 `moves`대로 움직여도 풀리지 않습니다
breach-long-moves = 저장된 `moves`는 { $stored }번이지만 { $fewest }번이면 풀립니다
breach-unchecked = `--{ $promise }` 조건을 확인하지 못했습니다. { $excuse }
sheet-title = 미끄럼 퍼즐
sheet-name-line = 이름: ______________________
sheet-answers = 정답
sheet-task = 가장 짧은 풀이를 U(위), D(아래), L(왼쪽), R(오른쪽)로 적으세요.
rules-slide = 로봇은 한 번 움직이면 무언가에 막힐 때까지 미끄러집니다.
rules-marbles = 판을 기울이면 두 구슬이 함께 구릅니다. 파란 구슬은 남기고 빨간 구슬만 구멍에 넣으세요.
rules-multi = 로봇은 하나씩, 벽이나 다른 로봇에 막힐 때까지 미끄러집니다. 목표와 같은 색의 로봇을 목표 위에 세우세요.
rules-edge = { $edge ->
    [pit] 판 밖으로 나가면 집니다.
   *[wrap] 판 밖으로 나가면 반대쪽에서 들어옵니다.
}
rules-tile = { $tile ->
   *[goal] G 위에 멈추면 성공입니다.
    [grip-goal] 모래 위의 G는 닿으면 멈추면서 성공합니다.
    [exit] E에 들어가면 성공입니다.
    [grip] 모래에서는 멈춥니다.
    [pit] 구덩이에 빠지면 집니다.
    [arrow] 화살표를 밟으면 그쪽으로 꺾입니다.
    [portal] 포털에 들어가면 같은 글자의 포털로 나옵니다.
    [gem] 먼저 보석을 모두 모아야 합니다.
    [door] 열쇠를 모두 모으면 문이 열립니다.
    [brittle] 금 간 벽은 한 칸 이상 달려와 부딪치면 깨집니다.
    [crate] 상자에 부딪치면 로봇은 멈추고 상자가 밀려 가며, 상자는 구덩이를 메울 수 있습니다.
}
sheet-answer-line = 답: ____________
sheet-no-solution = 풀 수 없음 (-1)

## The page. It fills in `{ $first }`, `{ $second }` and `{ $third }` itself, so these cannot choose between words.

page-theme = 밝은 화면과 어두운 화면 전환
page-close = 닫기
page-board = 보드
page-cell = { $first }행 { $second }열
page-mode = 모드
page-play = 플레이
page-edit = 편집
page-study = 풀이
page-undo = 되돌리기
page-redo = 다시 실행
page-zoom-in = 확대
page-zoom-out = 축소
page-single = 리코쳇 로봇
page-marbles = 구슬 탈출
page-multi = 보드게임
page-ice = 얼음
page-single-rules = 로봇은 무언가에 부딪힐 때까지 미끄러집니다. G에 정확히 멈춰야 합니다.
page-marbles-rules = 보드를 기울이면 두 구슬이 함께 구릅니다. 빨간 구슬(R)만 구멍에 넣어야 합니다.
page-multi-rules = 테두리가 쳐진 목표 지점에 같은 색 로봇을 세우세요. 모든 로봇의 이동을 합쳐서 셉니다.
page-ice-rules = 출구(E)에 닿거나 목표 지점(G)에 멈추세요. 모래에서는 멈추고, 화살표에서는 방향이 바뀌며, 구덩이에 빠지면 집니다.
page-edge = 가장자리
page-edge-is-wall = 가장자리는 벽
page-edge-wraps = 가장자리가 반대쪽으로 이어짐
page-free = 자유 칸
page-finish = 자동으로 완성
page-finish-help = 자유 칸만 바꾸어 완성합니다. 자유 칸이 없으면 말만 새로 놓습니다. 수를 비워 두면 가장 어려운 레벨을 찾습니다.
page-use-free = 누르거나 끌어서 자동으로 채울 칸을 고르거나 다시 고정합니다.
page-use-portal = 한 칸에서 다른 칸으로 끌어 포털 한 쌍을 놓습니다. 포털을 누르면 그 쌍이 사라집니다.
page-edge-is-pit = 가장자리 밖으로 떨어지면 집니다
page-moves = 이동 횟수
page-optimum = 최소 횟수
page-none = 없음
page-shortest = 최단 풀이 수
page-reachable = 도달 가능한 상태
page-dead-ends = 막다른 상태
page-uncounted = 세지 못함
page-unsolvable = 풀 수 없는 퍼즐입니다.
page-out-of-time = 시간 제한에 걸려 탐색을 멈췄습니다. 적어도 { $first }번은 움직여야 합니다.
page-out-of-memory = 메모리 제한에 걸려 탐색을 멈췄습니다. 적어도 { $first }번은 움직여야 합니다.
page-expects = 문제별 정답
page-over-limit = { $first }에서는 { $second }번까지만 움직일 수 있어 정답이 `{ $third }`입니다.
page-search-again = 다시 탐색
page-robots = 움직일 로봇
page-hint = 힌트
page-restart = 처음부터
page-next-round = 다음 라운드
page-how-to-play = 스와이프하거나, 갈 방향의 칸을 누르거나, 방향키를 쓰세요.
page-how-to-play-game = 로봇을 고른 뒤 스와이프하거나 방향키를 쓰세요.
page-play-keys = 방향키 이동 · 1–8 로봇 선택 · H 힌트 · Z 되돌리기 · Y 다시 실행 · R 처음부터
page-searching = 탐색하는 중…
page-hint-is = 힌트: { $first }. 앞으로 { $second }번이면 됩니다.
page-no-hint = 제한 안에 힌트를 찾지 못했습니다. 적어도 { $first }번은 더 움직여야 합니다.
page-won = { $first }번 만에 성공!
page-won-best = { $first }번 만에 성공! 최소 횟수입니다.
page-won-longer = { $first }번 만에 성공! { $second }번으로도 풀 수 있습니다.
page-lost-on-ice = 로봇이 떨어졌거나 끝없이 돕니다. 되돌리거나 처음부터 다시 해 보세요.
page-lost = 파란 구슬이 구멍에 빠졌습니다. 되돌리거나 처음부터 다시 해 보세요.
page-dead-end = 막다른 상태입니다. 여기서는 풀 수 없으니 되돌리거나 처음부터 다시 해 보세요.
page-pick-target = 로봇은 멈춘 자리에 그대로 있습니다. 이 목표로 이어 가거나 목록에서 다른 목표를 고르세요.
page-next-target = 새 라운드입니다. 로봇은 멈춘 자리에 그대로 있습니다.
page-sent-back = 말이 시작 위치로 돌아갔습니다. 되돌리기를 누르면 이동 기록이 살아납니다.
page-round = 라운드
page-extra = 차이
page-total = 합계
page-tools = 도구
page-block = 장애물
page-wall = 벽
page-barrier = 대각선 벽
page-barrier-colour = 대각선 벽의 색
page-target = 목표 지점
page-tile-goal = 목표 지점
page-tile-exit = 출구
page-tile-grip = 모래
page-tile-pit = 구덩이
page-tile-up = 화살표 ↑
page-tile-down = 화살표 ↓
page-tile-left = 화살표 ←
page-tile-right = 화살표 →
page-tile-portal = 포털
page-tile-gem = 보석
page-tile-key = 열쇠
page-tile-door = 문
page-tile-brittle = 깨지는 벽
page-tile-crate = 상자
page-hole = 구멍
page-rows = 행
page-columns = 열
page-add-robot = 로봇 추가
page-remove-robot = 로봇 빼기
page-finisher = 목표에 도착할 로봇
page-any-robot = 아무 로봇
page-must-turn = 도착하는 로봇은 한 번 이상 꺾어야 합니다
page-no-rebound = 되돌아가기 금지: 로봇은 움직일 때마다 직각으로 꺾어야 합니다
page-clear = 비우기
page-use-tile = 칸을 누르거나 끌어서 이 타일을 놓고 지웁니다. 마지막 목표 지점이나 출구는 지울 수 없습니다.
page-use-block = 칸을 누르거나 끌어서 장애물을 놓고 지웁니다. 말은 끌어서 옮깁니다.
page-use-wall = 격자선을 누르거나 따라 끌어서 벽을 놓고 지웁니다.
page-use-barrier = 칸을 누를 때마다 대각선 벽을 놓고, 뒤집고, 지웁니다.
page-use-goal = 목표로 삼을 칸을 누르세요.
page-use-piece = { $first }: 놓을 칸을 누르세요.
page-edit-keys = 방향키 커서 이동 · Enter 도구 사용 · Shift+방향키 보드게임의 벽 · Z 되돌리기
page-hidden = 풀이는 직접 열기 전까지 보이지 않습니다.
page-show-solution = 풀이 보기
page-show-search = 탐색 과정 보기
page-step = 단계
page-back = 이전 단계
page-forward = 다음 단계
page-study-keys = 좌우 방향키 단계 이동 · Home, End 처음과 끝
page-solution-start = 시작 상태입니다. 한 단계씩 넘겨 보세요.
page-solution-step = { $second }번 중 { $first }번째: { $third }
page-search-start = 너비 우선 탐색은 거리가 0인 시작 칸에서 출발합니다.
page-search-layer = { $first }단계: 이전 단계의 칸에서 네 방향으로 미끄러져, 처음 멈추는 칸만 기록합니다.
page-search-found = { $first }단계에서 처음으로 목표 지점에 멈췄습니다. 그래서 답은 { $first }입니다.
page-search-done = 새로 멈출 칸이 더는 없습니다. ×가 붙은 칸에서는 목표 지점에 갈 수 없습니다.
page-search-done-safe = 새로 멈출 칸이 더는 없습니다. 어느 칸에 멈추더라도 목표 지점에 갈 수 있습니다.
page-open = 열기
page-open-title = 퍼즐 열기
page-paste-help = 보드, 예제 입력, 코드 한 줄, JSON, 게임 ID, 링크를 그대로 붙여 넣으세요
page-id-diagonals = 게임 ID의 대각선 벽 적용
page-read = 이 퍼즐 열기
page-examples = 예제
page-new-level = 새 퍼즐 만들기
page-family = 퍼즐 종류
page-difficulty = 난이도
page-easy = 쉬움: 3~5번
page-medium = 보통: 6~9번
page-hard = 어려움: 10~14번
page-exactly = 횟수 직접 지정
page-unique = 최단 풀이가 하나뿐
page-no-dead-ends = 막다른 상태 없음
page-blank = 빈 보드
page-generate = 만들기
page-tiles = 실물 보드
page-tiles-title = 실물 보드 옮기기
page-pick-tile = { $first }에 놓인 타일을 고르세요.
page-tile = { $first }번 타일
page-with-barriers = 대각선 벽 포함
page-north-west = 왼쪽 위
page-north-east = 오른쪽 위
page-south-east = 오른쪽 아래
page-south-west = 왼쪽 아래
page-export = 내보내기
page-judge-input = 아래 문제의 입력 형식
page-no-judge = 이 보드에 맞는 채점 문제가 없어 ricochet 형식으로 보여 줍니다
page-copy-input = 입력 복사
page-copy-link = 링크 복사
page-link = 지금 상태의 링크
page-game-id = 게임 ID (대각선 벽과 선택 규칙은 담기지 않습니다)
page-copy-id = ID 복사
page-copied = 복사했습니다.
page-not-copied = 브라우저가 복사를 막았습니다. 직접 선택해서 복사하세요.
page-picture = 그림으로 저장
page-bare-puzzle = 퍼즐만
page-my-moves = 내가 움직인 경로
page-solution = 최단 풀이
page-distances = 거리와 막다른 칸
page-drawing = 그리는 중…
page-test-my-code = 반례 찾기
page-code-help = 제출했던 풀이를 그대로 붙여 넣거나 파일을 끌어다 놓으세요. Python, JavaScript, C++는 여기서 바로 실행됩니다.
page-code-language = 언어
page-code-problem = 문제
page-pick-file = 파일 고르기
page-any-language = 언어: 자동 인식
page-any-problem = 문제: 자동 인식
page-run-test = 테스트 시작
page-stop-test = 그만하기
page-code-stays = 코드는 이 기기 밖으로 나가지 않고, 네트워크 없이 실행됩니다.
page-no-code = 먼저 풀이 코드를 붙여 넣으세요.
page-starting = { $first } 실행을 준비하는 중…
page-cannot-start = { $first } 실행 환경을 불러오지 못했습니다. 처음 한 번은 네트워크가 필요하니 연결을 확인하고 다시 시도하세요.
page-expected = 기댓값
page-got = 실행 결과
page-test-case = 테스트 케이스
page-copy-test-case = 테스트 케이스 복사
page-play-board = 직접 풀어 보기
page-purpose = 막힐 때까지 미끄러지는 퍼즐의 최단 풀이를 구하고, 내 코드가 틀리는 줄을 찾고, 직접 풀어 보세요.
page-paste-a-board = 보드 붙여 넣기
page-problems = 온라인 저지 문제
page-sample-input = 예제 입력
page-sample-output = 예제 출력
page-loading = 풀이 엔진을 불러오는 중…
page-try-again = 다시 시도
page-on-cell = 1부터 셀 때 보드의 { $first }행 { $second }열입니다.
page-pack = 붙여 넣은 퍼즐 { $first }개
page-pack-cut = 퍼즐 { $second }개 중 처음 { $first }개
page-unnamed = 퍼즐 { $first }
page-stated-right = 적힌 답과 같음
page-stated-wrong = 적힌 답은 { $first }
page-stated = 적힌 답은 { $first }
page-next-level = 다음 레벨
page-move-limit = { $first }수까지만 인정됩니다.
page-beyond-limit = 제한인 { $first }수 안에는 풀 수 없습니다.
page-search-never = 새로 멈출 칸이 더 없는데 목표에는 한 번도 닿지 못했습니다. 그래서 풀 수 없습니다.
page-generating = 레벨을 찾는 중… { $first }초
page-fetching = { $first } 내려받는 중: { $third } MB 중 { $second } MB. 처음 한 번만 받습니다.
page-compiling = 컴파일하는 중…
page-test-stopped = 중지했습니다.
page-needs-command = 이 페이지에서는 { $first } 코드를 실행할 수 없습니다. 명령줄 도구로는 검사할 수 있습니다.
page-step-install = rustup.rs에서 Rust를 설치한 뒤, 이 프로젝트의 소스 폴더에서 명령줄 도구를 설치하세요.
page-step-save = 코드를 `{ $first }` 파일로 저장하세요.
page-step-run = 그 폴더에서 다음을 실행하세요.
page-copy = 복사
page-save = 저장
page-your-search = 내 코드
page-true-search = 올바른 탐색
page-visit = { $second }개 중 { $first }번째 위치, { $third }번째 줄
page-stray-visit = 규칙으로는 나올 수 없는 위치입니다.
page-true-visit = { $second }개 중 { $first }번째 위치
page-show-repair = 고치는 방법 보기
page-apply-repair = 적용하고 다시 검사
page-prints = 코드가 출력한 내용
page-too-long = 내용이 1 MiB를 넘습니다. 줄여서 넣거나 명령줄 도구를 쓰세요.
page-offline = 풀이 엔진이 응답하지 않습니다. 다시 시도하거나 페이지를 새로 고치세요. `ricochet serve`로 열었다면 아직 실행 중인지 확인하세요.
tester-found = { $problem }: { $total }번째 보드에서 반례를 찾았습니다.
tester-passed = { $problem }: 보드 { $total }개에서 반례를 찾지 못했습니다. 풀이가 옳다는 증명은 아닙니다.
tester-too-deep = 큰 보드 { $skipped }개는 재귀가 브라우저의 한도보다 깊어 확인하지 못했습니다. `ricochet stress`는 채점기만큼의 스택으로 실행합니다.

## Faults of the command

cannot-read = `{ $name }` 파일을 읽을 수 없습니다: { $why }
    .fix = 파일 이름과 읽기 권한을 확인하세요
cannot-write = `{ $name }`에 쓸 수 없습니다: { $why }
    .fix = 바뀐 파일은 없습니다. 쓰기 권한이 있는 폴더 안을 `--out`으로 지정하세요
not-a-file = `{ $name }`: 일반 파일이 아니어서 아무것도 쓰지 않았습니다
    .fix = 그것을 치우거나 `--out`을 바꾸세요
file-exists = `{ $name }` 파일이 이미 있어서 아무것도 쓰지 않았습니다
    .fix = 덮어쓰려면 `--force` 옵션을 주세요
cannot-print = 결과를 출력할 수 없습니다: { $why }
    .fix = 다른 곳으로 출력하세요
temporary-file = 임시 파일을 만들 수 없습니다: { $why }
    .fix = 임시 폴더의 공간과 권한을 확인하세요
unknown-image-format = 파일 이름으로 그림 형식을 알 수 없습니다: `{ $name }`
    .fix = .svg, .png, .gif 중 하나로 끝나게 하세요
too-many-boards = `--sheet` 옵션으로는 퍼즐을 { $most }개까지 그릴 수 있습니다
    .fix = 입력을 나누세요
unknown-command = 그런 명령은 없습니다: `{ $name }`
    .fix = `ricochet --help`로 명령 목록을 보세요
command-needs-problem = `--command`만으로는 어느 문제인지 알 수 없습니다
    .fix = `--problem` 옵션으로 { $ids } 중 하나를 고르세요
open-quote = `--command`의 따옴표가 닫히지 않았습니다
    .fix = 따옴표를 닫으세요
empty-command = `--command`가 비어 있습니다
    .fix = 프로그램을 실행하는 명령을 쓰세요
cannot-start = `{ $program }` 명령을 실행할 수 없습니다: { $why }
    .fix = 이름과 실행 권한을 확인하세요
missing-tool = { $name } 파일에 필요한 `{ $tool }` 명령이 PATH에 없습니다
    .fix = Debian과 Ubuntu에서는 `{ $linux }`, macOS에서는 `{ $mac }` 명령으로 설치하고, Windows에서는 { $windows }에서 받으세요
compiler-exhausted = `{ $tool }` 명령이 { $name } 파일을 처리하다 시간이나 메모리 제한을 넘었습니다
    .fix = 지나치게 큰 배열이나 템플릿이 있는지 살펴보세요
no-verdict = { $name } 파일의 시험이 결과 없이 끝났습니다: { $why }
    .fix = 그 파일만 따로 시험해서 까닭을 확인하세요
no-solutions = `{ $name }` 폴더에 풀이 파일이 없습니다
    .fix = `kim.py`나 `lee/Main.java` 같은 소스 파일이 든 폴더를 넘기세요
no-function = { $name } 파일에 `solution` 함수가 없고, 입력을 읽지도 않습니다
    .fix = 채점기가 부르는 대로, 보드를 받는 함수의 이름을 `solution`으로 하세요
no-method = { $name } 파일에는 호출할 수 있는 `{ $method }` 함수가 없고, 입력도 읽지 않습니다
    .fix = Python, C++, Java, JavaScript, TypeScript라면 제출하는 코드를 그대로 넘기세요. 다른 언어라면 입력 세 줄을 읽고 답을 출력하게 하세요
missing-module = { $name } 파일에 필요한 `{ $module }` 모듈이 이 컴퓨터에 없습니다
    .fix = 채점기에 있는 모듈이면 설치하고, 아니라면 철자를 확인하세요
older-tool = { $name } 파일이 쓰는 기능은 채점기에는 있지만, 이 컴퓨터의 `{ $tool }` 버전에는 없습니다
    .fix = 최신 버전(C#은 .NET)을 설치하고 다시 해 보세요
cannot-confine = 이 시스템에서는 프로그램을 격리할 수 없어서, 제출된 코드가 내 파일을 읽거나 바꾸거나 밖으로 보낼 수 있습니다
    .fix = Linux 5.13 이상에서 채점하거나, 모든 제출물을 믿을 수 있으면 `--trust`를 주세요
note-unconfined = 이 시스템에서는 프로그램을 격리할 수 없어서 코드가 내 권한으로 실행됩니다
nothing-to-run = { $count ->
        [0] 제출한 파일이 없습니다
       *[other] 아는 언어로 된 소스 파일이 없습니다: { $names }
    }
    .fix = 소스 파일을 그대로 제출하세요
bad-zip = { $name } 파일의 압축을 풀 수 없습니다: { $why }
    .fix = 암호 없이 다시 압축하세요
zip-too-large = { $name } 파일을 풀면 { $megabytes } MB 또는 파일 { $files }개를 넘습니다
    .fix = 소스 파일만 넣어 압축하세요
zip-escapes = { $name } 파일에 압축 폴더 밖을 가리키는 항목이 있습니다: { $entry }
    .fix = 폴더에서 다시 압축하세요
no-tests = `{ $name }`에 테스트가 없습니다
    .fix = NAME.in과 NAME.out 파일이 든 폴더를 `--tests` 옵션에 넘기세요
half-test = 테스트의 짝이 되는 `{ $name }` 파일이 없습니다
    .fix = NAME.in과 NAME.out을 한 쌍으로 두세요
interrupted = Ctrl-C로 멈췄습니다
    .fix = 다시 실행하세요
cannot-listen = { $port }번 포트를 열 수 없습니다: { $why }
    .fix = `--port 0` 옵션을 주면 빈 포트를 고릅니다
foreign-site = 다른 사이트에서 온 요청입니다
    .fix = 출력된 주소를 여세요
busy = 서버가 바쁩니다
    .fix = 다시 시도하세요
slow-request = 요청이 도착하는 데 너무 오래 걸렸습니다
    .fix = 다시 시도하세요
long-request = 요청이 1 MiB를 넘습니다
    .fix = 퍼즐을 하나만 붙여 넣으세요
server-failed = 서버에 오류가 생겼습니다
    .fix = 이 퍼즐을 제보해 주세요
fix-give-input = 파일 이름이나 표준 입력을 뜻하는 `-`를 쓰거나, 퍼즐을 따옴표로 감싸서 넘기세요
# What the system said of a failed call.
trouble = { $kind ->
    [NotFound] 그런 파일이나 폴더가 없습니다
    [PermissionDenied] 권한이 없습니다
    [IsADirectory] 파일이 아니라 폴더입니다
    [NotADirectory] 경로 중간에 폴더가 아닌 것이 있습니다
    [AlreadyExists] 같은 이름이 이미 있습니다
    [StorageFull] 디스크에 빈 공간이 없습니다
    [ReadOnlyFilesystem] 읽기 전용 디스크입니다
    [InvalidFilename] 파일 이름이 너무 길거나 올바르지 않습니다
    [FileTooLarge] 파일이 너무 큽니다
    [AddrInUse] 이미 쓰이고 있습니다
   *[other] { $words }
}

## What the command says

label-error = 오류
label-help = 도움말
note = 참고: { $note }
note-unused = `{ $flag }` 옵션은 `{ $other }` 옵션과 함께 쓰면 효과가 없습니다
note-memory-lowered = 남은 메모리가 모자라 `--memory-limit` 값을 { $megabytes }M으로 낮춥니다
note-no-names = 입력에 이름이 없어서 `--names` 옵션은 효과가 없습니다
note-other-tests = 폴더에 `{ $other }`처럼 이번에 만들지 않은 테스트도 들어 있습니다
note-other-puzzles = 폴더에 `{ $other }`처럼 이번 입력에 없는 퍼즐도 들어 있습니다
note-board-limit = { $seconds }초보다 짧은 시간은 잴 수 없어 `--board-limit` 값을 { $seconds }초로 올립니다
note-memory-unwatched = 프로그램의 메모리는 Linux와 Windows에서만 감시하므로 `--memory-limit` 옵션은 효과가 없습니다
source-stdin = <표준 입력>
source-argument = <인자>
source-moves = <이동>
waiting-for-paste = 입력을 기다리고 있습니다. 보드를 붙여 넣은 뒤 빈 줄에서 { $end } 키를 누르세요.
puzzle-heading = == 퍼즐 { $number } ({ $source }) ==
puzzle-heading-with-line = == 퍼즐 { $number } ({ $source }, { $line }번째 줄) ==
invalid-input = 입력이 올바르지 않습니다.
stopped-at-least = { $stopped }. 답은 { $at_least } 이상입니다
progress-done = 퍼즐 { $done }개 완료
progress-search = 퍼즐 { $number }: 적어도 { $at_least }번 이동, 메모리 { $megabytes } MB 사용 중
progress-level = 퍼즐 { $count }개 중 { $number }번째를 찾는 중
progress-class = 풀이 { $count }개 중 { $done }개 시험함
chosen-seed = 시드 { $seed }
level-length = { $number }번째 퍼즐: 최소 { $count }번 { verb }야 합니다
levels-stopped = 퍼즐 { $count }개 중 { $done }개를 만들고 멈췄습니다. { $why }.
wrote-puzzles = 퍼즐 { $count }개를 { $name }에 저장했습니다.
wrote-tests = { $id } 문제의 테스트 { $count }개를 { $out }에 저장했습니다. 각 테스트의 목적은 { $purposes }에 적혀 있습니다.
picture-lacks-route = 풀 수 없는 퍼즐이라 그림에 경로가 없습니다.
picture-not-written = 그림을 저장하지 못했습니다. { $excuse }.
serve-stop = 끝내려면 Ctrl-C를 누르세요.
serve-no-browser = 브라우저를 열지 못했습니다. 위 주소를 직접 여세요.
usage-unknown = 알 수 없는 인자입니다: `{ $flag }`
usage-missing = 꼭 필요한 인자가 빠졌습니다: { $flag }
usage-no-value = `{ $flag }`에 값이 필요합니다
usage-bad-value = `{ $flag }`에 쓸 수 없는 값입니다: `{ $given }`
usage-twice = `{ $flag }` 옵션은 한 번만 쓸 수 있습니다
usage-other = 인자가 올바르지 않습니다
usage-values = 가능한 값: { $values }
usage-similar = 비슷한 것: `{ $similar }`
usage-more = 자세한 사용법은 `--help`로 볼 수 있습니다.

## Help. A flag's is `help-COMMAND-FLAG`, or else `help-any-FLAG`. It may have a `.default`, and an attribute for each of its values.

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-examples = 예시
heading-game = 보드게임
heading-levels = 얼음 퍼즐, 다른 문자로 쓴 퍼즐
heading-limits = 제한
with-default = { $help } [기본값: { $default }]
with-values = { $help } [가능한 값: { $values }]
help-help = 이 도움말이나 명령별 도움말을 보여 줍니다
help-any-help = 도움말을 보여 줍니다
help-any-version = 버전을 보여 줍니다
help-any-input = 파일, 표준 입력을 뜻하는 `-`, 또는 퍼즐 그 자체
    .default = 표준 입력
help-check-input = { help-any-input }
help-any-format = 결과를 출력하는 형식
    .default = text
    .text = 사람이 읽는 글
    .json = 한 줄에 객체 하나
    .table = 퍼즐마다 한 줄인 표
    .csv = 풀이마다 한 행인 스프레드시트용 표
help-solve-format = { help-any-format }
    .default = text, --problem을 주면 채점기의 출력 형식
    .text = { help-any-format.text }
    .json = { help-any-format.json }
    .answer = 퍼즐마다 한 줄: 최소 횟수, 풀 수 없으면 -1, 모르면 ?
help-any-must-turn = 도착하는 로봇이 가로와 세로로 한 번씩은 움직여야 합니다
help-any-no-rebound = 어느 로봇도 자신이 직전에 움직인 축을 따라 다시 움직일 수 없습니다
help-any-time-limit = 퍼즐 하나에 쓸 시간(초)
help-any-memory-limit = 모든 탐색이 함께 쓸 메모리. 예: 512M, 2G
    .default = 남은 메모리의 절반, 최대 8G
help-generate-time-limit = 실행 전체에 쓸 시간(초)
    .default = 새 퍼즐 없이 15초, --hardest는 5초
help-stress-time-limit = { help-generate-time-limit }
    .default = 함수는 20, 나머지는 45
help-stress-memory-limit = 내 프로그램이 쓸 메모리
    .default = 채점기의 언어별 제한, 없으면 2G
help-stress-threads = 폴더의 풀이를 한꺼번에 몇 개씩 시험할지
    .default = { help-any-threads.default }
help-serve-time-limit = { help-any-time-limit }
    .default = 10
help-serve-memory-limit = { help-any-memory-limit }
    .default = 남은 메모리의 절반, 최대 1G
help-analyze = 최단 풀이, 도달 가능한 상태, 막다른 상태의 수를 세고 칸마다 거리를 보여 줍니다
help-analyze-unique = 최단 풀이가 정확히 하나가 아닌 퍼즐이 있으면 실패합니다
help-analyze-no-dead-ends = 막다른 상태가 있는 퍼즐이 있으면 실패합니다
help-check = 주어진 대로 움직여 보고, 성공하는지와 최소 횟수인지 알려 줍니다
help-check-moves = 이동 순서. 예: `RUL`, `R U L`, `아래, 왼쪽`, `red:U blue:L`
help-completions = 셸에서 명령과 옵션을 자동 완성하는 스크립트를 출력합니다
    .remark = ~/.bashrc에 `source <(ricochet completions bash)` 한 줄을 추가하면 됩니다.
help-completions-shell = 사용하는 셸
help-convert = 퍼즐을 다른 형식으로 바꿔 씁니다
help-convert-format = 바꿔 쓸 형식
    .text = 행, 또는 보드게임의 텍스트 그림
    .id = DriftingDroids의 게임 ID
    .csv = 범례와 숫자 표
    .tmj = 맵 편집기 Tiled의 맵
    .default = text
    .json = { help-any-format.json }
help-convert-problem = 이 문제의 입력 형식으로 씁니다
help-convert-out-dir = 퍼즐마다 번호를 붙인 파일로 이 폴더에 저장합니다. Tiled용 타일 그림도 함께 저장합니다
help-convert-force = 이름이 같은 파일을 덮어씁니다
help-ricochet = 부딪힐 때까지 미끄러지는 퍼즐의 최단 풀이를 빠르게 찾습니다.
    
    프로그래머스 「리코쳇 로봇」, 백준 「구슬 탈출」, 보드게임 Ricochet Robots, 얼음 퍼즐을 알아서 구별합니다.
    .remark = 종료 코드: 0 답을 구함, 1 검사 실패, 2 잘못된 입력이나 사용법, 3 제한에 걸려 멈춤.
help-any-lang = 결과와 메시지의 언어
    .default = 시스템 언어
help-export-tests = 문제의 테스트 케이스를 NAME.in과 NAME.out 파일로 저장합니다
help-export-tests-problem = 문제
help-export-tests-out = 저장할 폴더. 없으면 만듭니다
help-export-tests-seed = 시드가 같으면 같은 테스트가 나옵니다
    .default = 1
help-export-tests-force = 이름이 같은 파일을 덮어씁니다
help-generate = 풀이 길이가 정해졌거나, 풀이가 하나뿐이거나, 막다른 상태가 없는 퍼즐을 만듭니다
help-generate-kind = 퍼즐 종류
    .default = single, 또는 --problem의 종류, --legend를 주면 ice
help-generate-size = 행과 열의 수. `--curve`에서는 `6x6..10x10` 같은 범위도 됩니다. 구슬 보드는 테두리를 포함합니다
    .default = 10x10, multi는 16x16
help-generate-moves = 최단 풀이의 길이. 예: 12, 10..14(양 끝 포함)
    .default = 6..10, 한 변이 6칸보다 짧으면 더 짧은 것부터
help-generate-hardest = 주어진 시간 안에 찾은 가장 긴 퍼즐
help-solve-stats = 탐색에 걸린 시간과 방문한 상태의 수를 함께 보여 줍니다
help-analyze-census = 보드게임의 모든 배치를 필요한 이동 횟수별로 셉니다
help-generate-from = `?`가 빈칸인 밑그림을 완성하거나, 이 보드에 로봇을 배치합니다
help-generate-target = `--from`과 함께 쓸 목표입니다. `all`이면 인쇄된 목표마다 만듭니다
help-generate-curve = 풀이 길이를 범위 안에서 고르게 늘리고, 난이도는 떨어지지 않게 하며, 새 타일은 하나씩 등장시킵니다
help-generate-unsolvable = 풀 수 없어서 답이 -1인 퍼즐
help-generate-unique = 최단 풀이가 정확히 하나
help-generate-no-dead-ends = 어떻게 움직여도 막다른 상태에 빠지지 않음
help-generate-max-obstacles = 장애물이나 안쪽 벽의 최대 개수
help-generate-seed = 시드가 같으면 어디서나 같은 퍼즐이 나옵니다
    .default = 새로 골라서 출력함
help-generate-count = 만들 퍼즐의 개수
    .default = 1, --curve를 주면 길이마다 하나
help-generate-format = 퍼즐을 출력하는 형식
    .default = text, --problem을 주면 채점기의 입력 형식
help-generate-problem = 이 문제의 제한을 지키고, 그 입력 형식으로 출력합니다
help-generate-robots = 로봇의 수
    .default = 4
help-generate-diagonals = 대각선 벽이 있는 12~15번 타일도 씁니다
help-man = `ricochet` 전체나 명령 하나의 man 페이지를 출력합니다
    .remark = 파이프로 `man -l -`에 넘기면 읽을 수 있습니다.
help-man-command = 명령 이름
help-render = 퍼즐이나 학습지를 SVG나 PNG로, 풀이나 탐색 과정을 움직이는 GIF로 그립니다
help-render-out = 저장할 파일: NAME.svg, NAME.png, NAME.gif
help-render-show = 그릴 내용
    .default = route, 학습지에서는 puzzle
    .puzzle = 퍼즐만
    .route = 최단 풀이를 번호 붙은 화살표로
    .distances = 로봇이 멈추는 칸까지의 거리와 막다른 칸
    .search = 로봇 하나의 너비 우선 탐색 과정을 한 단계씩 GIF로
help-render-sheet = 모든 퍼즐을 번호 붙은 인쇄용 학습지 한 장에 그립니다. `--show route`를 주면 정답지가 됩니다
help-render-title = 각 쪽의 맨 위에 쓸 제목
help-render-per-page = 한 장에 퍼즐을 N개씩 넣어 NAME-1.svg, NAME-2.svg 순으로 저장합니다
help-render-names = 퍼즐 위에 이름을 씁니다
help-render-coordinates = 행과 열의 번호를 0부터 씁니다
help-render-route = 최단 경로 대신 이 이동을 그립니다. 예: `RUL`, `red:U blue:L`
help-render-force = 파일이 이미 있으면 덮어씁니다
help-render-format = 결과를 출력하는 형식. text이면 아무것도 출력하지 않습니다
help-serve = 보드를 편집하고, 직접 풀어 보고, 풀이를 볼 수 있는 페이지를 엽니다
help-serve-port = 127.0.0.1에서 열 포트. 0이면 빈 포트를 고릅니다
    .default = 7426, 이미 쓰이고 있으면 빈 포트
help-serve-no-open = 주소만 출력하고 브라우저는 열지 않습니다
help-serve-format = 주소를 출력하는 형식
help-solve = 최소 이동 횟수와 경로를 구하고, 풀 수 없다면 그 이유를 알려 줍니다
help-solve-problem = 이 문제의 제한을 적용하고, 채점기가 기대하는 그대로 출력합니다
help-solve-max-moves = 이보다 긴 풀이는 찾지 않습니다
help-solve-count = 무엇을 최소로 할지: 이동 횟수 또는 지나는 칸 수
help-solve-all = 최단 풀이를 --max-solutions 개수까지 모두 보여 줍니다
help-solve-max-solutions = --all로 보여 줄 풀이의 개수
    .default = 1000
help-stress = 내 풀이가 틀리는 작은 보드(반례)를 찾습니다
    .remark = Linux에서는 코드가 자기 파일만 쓸 수 있고 네트워크에 접속할 수 없습니다.
help-stress-file = 제출한 그대로의 풀이 파일, 또는 한 반의 제출물이 든 폴더나 zip
help-stress-problem = 어느 문제의 풀이인지
    .default = 알아서 판단
help-stress-language = 풀이의 언어
    .default = 알아서 판단
help-stress-command = 파일 대신 이 명령을 실행하고 표준 입력으로 보드를 줍니다. FILE은 마지막 인자로 붙습니다. 따옴표로 묶을 수 있지만 셸을 거치지는 않습니다
help-stress-tests = 보드를 만드는 대신 이 폴더의 NAME.in과 NAME.out으로 시험합니다
help-stress-board = 보드를 생성하는 대신 이 입력의 보드로 테스트합니다. 정답은 직접 구합니다
help-stress-feedback = 학생마다 결과 페이지를 이 폴더에 만듭니다
help-stress-trust = 코드를 격리하지 않고 내 권한으로 실행합니다
help-stress-force = 이미 있는 페이지를 덮어씁니다
help-stress-seed = 시드가 같으면 같은 보드가 나옵니다
    .default = 1
help-stress-boards = 시험할 보드의 대략적인 개수
    .default = programmers-169199는 2500, 나머지는 1000
help-stress-no-repair = 풀이를 고쳐 보는 단계를 건너뜁니다
help-stress-board-limit = 보드 하나에 허용할 시간(초)
    .default = 채점기가 그 언어에 주는 시간
help-any-steps = 한 번 움직일 때마다 보드를 그립니다
help-any-diagonals = 게임 ID에서 12~15번 타일의 대각선 벽을 적용합니다
help-any-target = 목표 지점을 바꿉니다: "red circle", "vortex", "blue 3,4", "any 3,4", "3,4". "all"은 인쇄된 목표를 모두 풉니다
help-any-robot = 로봇을 옮기거나 더합니다. 예: red=2,14. 여러 번 쓸 수 있습니다
help-any-legend = 문자나 숫자의 역할: 'wall=# start=S exit=E floor=space,_'. 그 밖의 역할은 goal, grip, pit, up, down, left, right입니다
help-any-edge = 퍼즐 바깥이 벽인지 낭떠러지인지
    .default = wall
help-any-start = 퍼즐에 표시되지 않은 시작 위치
help-any-goal = 퍼즐에 표시되지 않은 목표 지점
help-any-exit = 레벨에 표시되지 않은 출구(LeetCode의 구멍 등)
help-any-threads = 최대 스레드 수
    .default = 모든 코어
