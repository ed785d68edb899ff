// Go: a queue of squares.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type square struct{ y, x, size, hy, hx int }

var board [256][256]int

func main() {
	var k, r, c int
	fmt.Scan(&k, &r, &c)
	n := 1 << uint(k)
	queue := []square{{0, 0, n, r - 1, c - 1}}
	for id := 1; len(queue) > 0; id++ {
		s := queue[0]
		queue = queue[1:]
		h := s.size / 2
		for q := 0; q < 4; q++ {
			y, x := s.y+h-1+q/2, s.x+h-1+q%2
			if (s.hy-s.y)/h*2+(s.hx-s.x)/h == q {
				y, x = s.hy, s.hx
			} else {
				board[y][x] = id
			}
			if h > 1 {
				queue = append(queue, square{s.y + q/2*h, s.x + q%2*h, h, y, x})
			}
		}
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for i := 0; i < n; i++ {
		for j := 0; j < n; j++ {
			fmt.Fprint(out, board[i][j], " ")
		}
		fmt.Fprintln(out)
	}
}
