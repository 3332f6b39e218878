fun main() {
    // START
    val (rows, cols) = readLine()!!.split(" ").map { it.toInt() }
    val grid = Array(rows) { readLine()!!.toCharArray() }
    val queue = java.util.ArrayDeque<Triple<Int, Int, Int>>()
    for (kind in "*S") for (r in 0 until rows) for (c in 0 until cols) if (grid[r][c] == kind) queue.add(Triple(r, c, 0))
    while (queue.isNotEmpty()) {
        val (r, c, time) = queue.poll()
        for ((nr, nc) in listOf(r - 1 to c, r + 1 to c, r to c - 1, r to c + 1)) {
            val cell = grid.getOrNull(nr)?.getOrNull(nc)
            if (grid[r][c] == 'S' && cell == 'D') return println(time + 1)
            if (cell != '.') continue
            grid[nr][nc] = grid[r][c]
            queue.add(Triple(nr, nc, time + 1))
        }
    }
    println("KAKTUS")
}
