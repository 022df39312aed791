tables:
  - name: Weather
    icon: ⛅
    rows:
      - {text: Sunshine, icon: 🌞}
      - {text: Drizzle, icon: ☔}
      - {text: Thunder, icon: ⚡}
      - {text: Frogs, icon: 🐸}
