// Voilà insists on loading a MathJax. The book has no formulas, so this one does nothing and weighs nothing.
window.MathJax = { Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } } };
