package audio

import (
	"net"
	"path/filepath"
	"strings"
	"testing"
)

func TestADiagnosisSaysHowToMend(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", filepath.Join(t.TempDir(), "none"))
	t.Setenv("PULSE_SERVER", "unix:pulse")
	if d := Diagnose(t.Context()); d.Output != "" || !strings.Contains(d.Fault, "no server") || !strings.Contains(d.Remedy, "install aplay") {
		t.Errorf("with nothing installed: %+v", d)
	}
	server, err := net.Listen("unix", "pulse")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	go func() {
		if conn, err := server.Accept(); err == nil {
			conn.Close()
		}
	}()
	if d := Diagnose(t.Context()); !strings.Contains(d.Remedy, "Restart") {
		t.Errorf("with a server that hangs up: %+v", d)
	}
}
