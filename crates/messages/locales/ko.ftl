### Every message of ricochet, in Korean. `en.ftl` has the comments.

language-in-english = Korean
language-name = 한국어

## Terms

name = { $name ->
    [robot] 로봇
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
