// An echo peer on kcp-go, for interoperability tests. It prints its port, and its counters when stdin closes.
package main

import (
	"encoding/binary"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"time"

	kcp "github.com/xtaci/kcp-go"
)

var (
	dial   = flag.Int("dial", 0, "connect to this loopback port and say hello, instead of listening")
	data   = flag.Int("data", 0, "FEC data shards")
	parity = flag.Int("parity", 0, "FEC parity shards")
	stream = flag.Bool("stream", false, "stream mode")
	sized  = flag.Bool("sized", false, "put a 32-bit size before each echo, which shows where each message ended")
	window = flag.Int("window", 128, "receive window of an echo session")
	kick   = flag.Bool("kick", false, "no echo: send frames that name their session, and close the first session after five")
)

func main() {
	flag.Parse()
	if *dial != 0 {
		connect()
	} else {
		listen()
	}
	io.Copy(io.Discard, os.Stdin)
	json.NewEncoder(os.Stdout).Encode(kcp.DefaultSnmp.Copy())
}

func connect() {
	socket, err := net.ListenPacket("udp4", "127.0.0.1:0")
	check(err)
	session, err := kcp.NewConn(fmt.Sprintf("127.0.0.1:%d", *dial), nil, *data, *parity, socket)
	check(err)
	fmt.Println(socket.LocalAddr().(*net.UDPAddr).Port)
	go echo(session, []byte("hello"))
}

func listen() {
	listener, err := kcp.ListenWithOptions("127.0.0.1:0", nil, *data, *parity)
	check(err)
	fmt.Println(listener.Addr().(*net.UDPAddr).Port)
	go func() {
		for number := byte(1); ; number++ {
			session, err := listener.AcceptKCP()
			check(err)
			if *kick {
				go countAndClose(session, number)
			} else {
				go echo(session, nil)
			}
		}
	}()
}

func echo(session *kcp.UDPSession, greeting []byte) {
	session.SetNoDelay(1, 10, 2, 1)
	session.SetWindowSize(128, *window)
	session.SetStreamMode(*stream)
	buffer := make([]byte, 4+256*1024)
	if greeting != nil {
		_, err := session.Write(greeting)
		check(err)
	}
	for {
		size, err := session.Read(buffer[4:])
		check(err)
		binary.LittleEndian.PutUint32(buffer, uint32(size))
		reply := buffer[:4+size]
		if !*sized {
			reply = reply[4:]
		}
		_, err = session.Write(reply)
		check(err)
	}
}

// Later sessions send more than the first, so that their segments reach the numbers that would have come next.
func countAndClose(session *kcp.UDPSession, number byte) {
	session.SetNoDelay(1, 10, 2, 1)
	for index := byte(0); index < 5 || (number > 1 && index < 50); index++ {
		_, err := session.Write([]byte{6, 0, 1, 0, number, index})
		check(err)
		time.Sleep(50 * time.Millisecond)
	}
	session.Close()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
