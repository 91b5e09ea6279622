// Command empty stands in for the plugin where only the layout of the archives matters, since it builds in seconds.
package main

func main() {}
