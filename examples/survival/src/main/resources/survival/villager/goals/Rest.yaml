do: SitByFire
priority: 1
