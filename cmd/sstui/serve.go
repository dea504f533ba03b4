package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"golang.org/x/crypto/ssh"

	"sstui/internal/server"
	"sstui/internal/server/sshd"
	"sstui/internal/store"
)

const (
	defaultListen = "127.0.0.1:2222"
	// Some 200 whole runs for each player.
	defaultPlayerSpace, defaultTotalSpace = 250 * humanize.MByte, 10 * humanize.GByte
	// The bounds of the flags.
	mostSessions, mostServedFPS = 10_000, 60
)

type serveFlags struct {
	listen, keyList string
	quota           store.Quota
	config          server.Config
}

func serveCommand() *cobra.Command {
	f := serveFlags{
		quota:  store.Quota{Player: defaultPlayerSpace, Total: defaultTotalSpace},
		config: server.Config{FPS: 30, Parse: parseRemote, SSH: sshd.Config{Limits: sshd.DefaultLimits()}},
	}
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Host the game over SSH",
		Long:    "Hosts the game for anyone with an SSH client. It prints the line to join with, and logs to standard error.",
		Example: "  sstui serve\n  sstui serve --listen :2222 --authorized-keys friends.pub",
		Args:    noArguments,
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.serve(cmd) },
	}
	limits := &f.config.SSH.Limits
	cmd.Flags().StringVar(&f.listen, "listen", defaultListen, "the `ADDRESS:PORT` to listen on; :2222 is every address")
	cmd.Flags().StringVar(&f.keyList, "authorized-keys", "", "let in only the keys in `FILE`, which is read at each login")
	cmd.Flags().BoolVar(&f.config.SSH.Guests, "guests", true, "let in players who have no key, unless there is --authorized-keys")
	wholeFlag(cmd, &limits.Sessions, "max-sessions", 1, mostSessions, "the most sessions at once")
	wholeFlag(cmd, &limits.PerAddress, "max-per-address", 1, mostSessions, "the most sessions at once from one address")
	wholeFlag(cmd, &f.config.FPS, "fps", 1, mostServedFPS, "the most frames in a second for each session")
	spaceFlag(cmd, &f.quota.Total, "replay-space", "the disk space for all replays")
	spaceFlag(cmd, &f.quota.Player, "player-space", "the disk space for each player's replays")
	return cmd
}

func (f *serveFlags) serve(cmd *cobra.Command) (err error) {
	config, home := &f.config, homeOf(cmd)
	config.SSH.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	if cmd.Flags().Changed("authorized-keys") { // even to nothing, as by an unset variable: that must not open the server
		if err := f.makePrivate(); err != nil {
			return err
		}
	}
	address, err := net.ResolveTCPAddr("tcp", f.listen)
	if err != nil || f.listen == "" {
		return fmt.Errorf("--listen %q must be an address and a port, such as %s or :2222", f.listen, defaultListen)
	}
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return failed(err)
	}
	defer listener.Close()

	config.Store = store.New(home.Database(), store.Options{Shared: true, Quota: f.quota})
	defer func() { err = cmp.Or(err, failed(config.Store.Close())) }()
	if err := config.Store.Prepare(); err != nil {
		return failed(err)
	}
	if config.SSH.HostKey, err = sshd.HostKey(home.HostKey()); err != nil {
		return failed(err)
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // a log that nobody reads any more must not end the games

	fmt.Fprint(cmd.OutOrStdout(), joinLines(address, listener.Addr(), config.SSH.HostKey.PublicKey()))
	config.SSH.Log.Info("serving", "address", listener.Addr().String(), "database", home.Database(), "guests", config.SSH.Guests)
	collectSooner()
	server.Serve(ctx, listener, *config)
	config.SSH.Log.Info("stopped")
	return nil
}

func (f *serveFlags) makePrivate() error {
	config := &f.config.SSH
	if _, err := sshd.ReadKeyList(f.keyList); err != nil {
		return fmt.Errorf("--authorized-keys: %w", err)
	}
	config.Guests, config.Listed = false, sshd.ListedIn(f.keyList, config.Log)
	return nil
}

func joinLines(asked *net.TCPAddr, bound net.Addr, key ssh.PublicKey) string {
	host, reach := asked.IP.String(), ""
	if asked.IP == nil || asked.IP.IsUnspecified() {
		name, _ := os.Hostname()
		host = cmp.Or(name, "HOST")
	} else if asked.IP.IsLoopback() {
		reach = fmt.Sprintf("Only this machine can join. For others, use --listen :%d\n", bound.(*net.TCPAddr).Port)
	}
	return fmt.Sprintf("Join with: %s\nHost key: %s\n%s", server.Login(host, bound), ssh.FingerprintSHA256(key), reach)
}
