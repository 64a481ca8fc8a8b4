"""The models of `npm run study`."""
