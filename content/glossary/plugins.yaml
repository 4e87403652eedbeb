- id: marketplace
  term: Marketplace
  definition: A catalogue of plugins, listed in a `.claude-plugin/marketplace.json`.
  see: /reference/plugins/#marketplaces
