from shims.tables import Module, table

# Old module names by package. Most only gained a leading underscore; `old=new` gives the others.
MADE_PRIVATE = {
    "cluster": """affinity_propagation_=_affinity_propagation bicluster birch dbscan_=_dbscan optics_=_optics
        hierarchical=_agglomerative k_means_=_kmeans mean_shift_=_mean_shift spectral""",
    "covariance": """elliptic_envelope empirical_covariance_=_empirical_covariance graph_lasso_=_graph_lasso
        robust_covariance shrunk_covariance_=_shrunk_covariance""",
    "cross_decomposition": "cca_=_pls pls_=_pls",
    "datasets": """base california_housing covtype kddcup99 lfw olivetti_faces openml rcv1 samples_generator
        species_distributions svmlight_format=_svmlight_format_io twenty_newsgroups""",
    "decomposition": """base cdnmf_fast factor_analysis fastica_=_fastica incremental_pca kernel_pca nmf
        online_lda=_lda online_lda_fast pca sparse_pca truncated_svd""",
    "ensemble": """bagging base forest gradient_boosting=_gb iforest voting weight_boosting""",
    "feature_extraction": "dict_vectorizer hashing=_hash stop_words",
    "feature_selection": """base from_model mutual_info rfe univariate_selection
        variance_threshold""",
    "gaussian_process": "gpc gpr",
    "linear_model": """base bayes cd_fast coordinate_descent huber least_angle logistic omp perceptron ransac
        ridge sag sag_fast sgd_fast stochastic_gradient theil_sen passive_aggressive=_stochastic_gradient""",
    "manifold": "isomap locally_linear mds spectral_embedding_=_spectral_embedding t_sne",
    "metrics": "base classification pairwise_fast ranking regression scorer",
    "metrics.cluster": "bicluster expected_mutual_info_fast supervised unsupervised",
    "mixture": "base bayesian_mixture gaussian_mixture",
    "neighbors": """ball_tree base classification graph kd_tree kde lof nca nearest_centroid quad_tree
        regression unsupervised""",
    "neural_network": "multilayer_perceptron rbm",
    "preprocessing": "data label",
    "semi_supervised": "label_propagation",
    "svm": "base bounds classes liblinear libsvm libsvm_sparse",
    "tree": "export tree=_classes",
    "utils": "fast_dict mocking seq_dataset weight_vector",
}

table(
    "sklearn-modules",
    "sklearn",
    [
        *[
            Module(
                f"sklearn.{package}.{old}", f"sklearn.{package}.{new or '_' + old} sklearn.{package}", "0.24"
            )
            for package, entries in MADE_PRIVATE.items()
            for old, _, new in (entry.partition("=") for entry in entries.split())
        ],
        Module("sklearn.feature_selection.mutual_info_", "sklearn.feature_selection._mutual_info", "0.22"),
        Module("sklearn.externals.joblib", "joblib", "0.23"),
        Module("sklearn.externals.six", "six", "0.23"),
    ],
    summary="The old module paths of scikit-learn, and its copies of joblib and six",
    cause="scikit-learn 0.22 made the modules inside its packages private, and 0.24 removed the old paths.",
    change="An old path offers the names of the module that replaced it. Old pickles find their classes too.",
)
