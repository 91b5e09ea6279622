//go:build linux

package node

import (
	"net"
	"os"
)

// A node has no route out. To let a hub reach its spoke, each node serves its API on a socket in its folder,
// and leads one port to whichever socket is linked there as its peer.
const (
	// PeerAddress is where the pods of a node reach the API server of its peer.
	PeerAddress           = address + ":6444"
	ownSocket, peerSocket = "api.sock", "peer.sock"
)

// Connect makes another node the peer of this one.
func (n *Node) Connect(peer *Node) error { return os.Symlink(peer.path(ownSocket), n.path(peerSocket)) }

func servePeers(apiServer string) error {
	own, err := net.Listen("unix", configDir+"/"+ownSocket)
	if err != nil {
		return err
	}
	peer, err := net.Listen("tcp", PeerAddress)
	if err != nil {
		return err
	}
	go forward(own, "tcp", apiServer)
	go forward(peer, "unix", configDir+"/"+peerSocket)
	return nil
}
