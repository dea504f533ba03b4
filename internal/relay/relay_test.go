package relay

import (
	"bytes"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestBytesTakeTheirTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		link, text := New(Shape{Rate: 32_000, RoundTrip: 100 * time.Millisecond}), strings.Repeat("0123456789", 6400)
		carry := func() time.Duration {
			var got bytes.Buffer
			began := time.Now()
			if link.Copy(&got, strings.NewReader(text)); got.String() != text {
				t.Error("the bytes were changed")
			}
			return time.Since(began)
		}
		if took := carry(); took != 2050*time.Millisecond {
			t.Errorf("64 kB took %v", took)
		}
		link.Reshape(Shape{})
		time.AfterFunc(time.Minute, link.Stall())
		if took := carry(); took != time.Minute {
			t.Errorf("through a stall they took %v", took)
		}
	})
}

func TestForwardCarriesBothWaysAndHangsUp(t *testing.T) {
	listen := func() net.Listener {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { listener.Close() })
		return listener
	}
	server, front := listen(), listen()
	go func() {
		if conn, err := server.Accept(); err == nil {
			_, _ = io.CopyN(conn, conn, 4) // the client sees any failure
			conn.Close()
		}
	}()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		New(Shape{RoundTrip: 10 * time.Millisecond}).Forward(front, server.Addr().String())
	}()
	client, err := net.Dial("tcp", front.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	_, _ = io.WriteString(client, "ping")
	if got, err := io.ReadAll(client); string(got) != "ping" || err != nil {
		t.Errorf("got %q and %v", got, err)
	}
	front.Close()
	<-ended
}
