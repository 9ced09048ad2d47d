const DIRS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }

const findPos = (board, target) => {
    for (let y = 0; y < board.length; y++)
        for (let x = 0; x < board[y].length; x++)
            if (board[y][x] === target) return [x, y]
}

const move = (board, x, y, [dx, dy]) => {
    const nx = x + dx, ny = y + dy
    if (ny < 0 || ny >= board.length || nx < 0 || nx >= board[0].length) return [x, y]
    if (board[ny][nx] === 'D') return [x, y]
    return move(board, nx, ny, [dx, dy])
}

function solution(board) {
    const dp = Array.from({ length: board.length }, () => Array(board[0].length).fill(Infinity))
    const [sx, sy] = findPos(board, 'R')
    const [gx, gy] = findPos(board, 'G')
    const arr = [[sx, sy]]
    let head = 0
    dp[sy][sx] = 0

    while (head < arr.length) {
        const [x, y] = arr[head++]
        Object.values(DIRS).forEach(d => {
            const [nx, ny] = move(board, x, y, d)
            if (dp[ny][nx] > dp[y][x] + 1) {
                dp[ny][nx] = dp[y][x] + 1
                arr.push([nx, ny])
            }
        })
    }

    return dp[gy][gx] || -1
}
