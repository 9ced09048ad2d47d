### Every message of ricochet, in English. The other files have the same IDs and arguments.
### A fault's ID is its code. Its `.fix` says what to change, and an `.advice` replaces that in the command.

language-in-english = English
language-name = English

## Terms

# A piece or a shape. A robot of the user's own naming keeps its name.
name = { $name }
direction = { $direction }
family = { $kind ->
    [single] one-robot board
    [marbles] marble board
    [multi] board-game puzzle
    [ice] level on ice
   *[other] puzzle
}
move-count = { $count } { $kind ->
    [marbles] tilt
   *[other] move
}{ $count ->
    [one] {""}
   *[other] s
}
next-round = Next round
