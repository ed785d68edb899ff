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
	id := 0
	stack := []square{{0, 0, n, r - 1, c - 1}}
	for len(stack) > 0 {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if s.size < 2 {
			continue
		}
		h := s.size / 2
		id++
		for dy := 0; dy < 2; dy++ {
			for dx := 0; dx < 2; dx++ {
				y, x := s.y+h-1+dy, s.x+h-1+dx
				if (s.hy-s.y)/h == dy && (s.hx-s.x)/h == dx {
					y, x = s.hy, s.hx
				} else {
					board[y][x] = id
				}
				stack = append(stack, square{s.y + dy*h, s.x + dx*h, h, y, x})
			}
		}
	}
	w := bufio.NewWriter(os.Stdout)
	defer w.Flush()
	for i := 0; i < n; i++ {
		for j := 0; j < n; j++ {
			fmt.Fprintf(w, "%d ", board[i][j])
		}
		fmt.Fprintln(w)
	}
}
