"""The services that MCP clients and service agents may call, each as one customer of one merchant."""
