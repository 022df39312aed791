extras: [skill-ideas]
tables:
  - name: What is in the locker?
    icon: 🗄
    rows:
      1-2: A floating sandwich
      3-5: {text: A sleepy space cat, icon: 🐈}
      6: A spare helmet
