// Package spare does nothing but start, unless it is asked to speak.
package spare

import "fmt"

// Speak is reached through the table, as a lesson's code is.
var Speak = func() { fmt.Println("spoken") }

func init() { fmt.Println("started") }
