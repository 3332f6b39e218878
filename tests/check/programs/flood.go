package main

import "fmt"

func main() {
	var rows, cols int
	fmt.Scan(&rows, &cols)
	grid := make([][]byte, rows)
	for r := range grid {
		fmt.Scan(&grid[r])
	}
	var queue [][3]int
	for _, kind := range []byte("*S") {
		for at := 0; at < rows*cols; at++ {
			if grid[at/cols][at%cols] == kind {
				queue = append(queue, [3]int{at / cols, at % cols, 0})
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			r, c, kind := at[0]+step[0], at[1]+step[1], grid[at[0]][at[1]]
			if r < 0 || c < 0 || r >= rows || c >= cols {
				continue
			}
			if kind == 'S' && grid[r][c] == 'D' {
				fmt.Println(at[2] + 1)
				return
			}
			if grid[r][c] == '.' {
				grid[r][c] = kind
				queue = append(queue, [3]int{r, c, at[2] + 1})
			}
		}
	}
	fmt.Println("KAKTUS")
}
