// Empty is the least that a Go process can do.
package main

func main() {}
