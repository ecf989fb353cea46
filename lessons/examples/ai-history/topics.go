package aihistory

// A topic is a lesson of the course.
type topic struct{ slug, name string }

// A theme is one of the three questions, in the order of the question parameter.
type theme struct {
	name, asks string
	topics     []topic
	// beyond are subjects that belong to it, but have no lesson.
	beyond []string
}

var themes = [...]theme{
	{"Representation", "can we express it?", []topic{
		{"perceptron", "Perceptron"}, {"logistic-regression", "Logistic"}, {"feature-maps", "Features"},
		{"l1-vs-l2", "Lasso"}, {"matrix-completion", "Low rank"}, {"compressed-sensing", "Sensing"},
		{"restricted-isometry", "Isometry"}, {"robust-recovery", "Recovery"}, {"generative-prior", "Learned priors"},
	}, []string{"SVMs", "trees", "neighbours", "clustering", "SimCLR", "t-SNE", "word order"}},
	{"Optimisation", "can we find it?", []topic{
		{"smooth-convex", "Smoothness"}, {"gradient-descent", "Descent"}, {"least-squares", "Least squares"},
		{"gd-polynomial", "Polynomials"}, {"preconditioning", "Preconditioning"}, {"sgd-vs-gd", "SGD or GD"},
		{"sgd", "SGD"}, {"online-regret", "Regret"}, {"svrg", "SVRG"}, {"mirror-descent", "Mirrors"},
		{"saddle-escape", "Saddles"}, {"soft-thresholding", "Thresholding"},
	}, []string{"boosting", "tuning"}},
	{"Generalisation", "will it carry over?", []topic{
		{"supervised-learning", "Memorising"}, {"overfitting", "Overfitting"}, {"cross-validation", "Cross-validation"},
		{"test-contamination", "Peeking"}, {"double-descent", "Double descent"}, {"crowd-labels", "Crowds"},
		{"no-free-lunch", "No free lunch"}, {"pac-learning", "PAC"}, {"vc-dimension", "VC dimension"}, {"error-decomposition", "Error layers"},
	}, []string{"robustness"}},
}
